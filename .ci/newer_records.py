"""Checks that the second verifier calls newer what a later release may add to a record, and still
finds damage in such a record. `domain/src/record/tests/newer.rs` holds the first to the same."""

import json
import subprocess
import sys
from pathlib import Path

from check_record import EXIT_NEWER, Json, canonical, labelled_hash, u32

TERMS = ("action", "terms")
# The entry, the path in it, the new value, and what that is called.
ADDITIONS: list[tuple[int, tuple[str, ...], object, str]] = [
    (6, ("action",), {"type": "eclipse", "seconds": 60}, "the unknown kind `eclipse`"),
    (6, ("actor", "via"), "telepathy", "the unknown kind `telepathy`"),
    (6, ("action", "mood"), "calm", "the unknown field `mood`"),
    (6, ("node",), 2, "the unknown field `node`"),
    (0, (*TERMS, "umpire"), 7, "the unknown field `umpire`"),
    (0, (*TERMS, "clock"), {"sand": 1}, "the unknown field `sand`"),
    (0, (*TERMS, "bots"), [{"bot": "oracle"}], "the unknown kind `oracle`"),
    (0, (*TERMS, "table_version"), 99, "version 99 of the table's rules"),
    (0, (*TERMS, "version"), 99, "version 99 of"),
    (0, (*TERMS, "ruleset"), "go", "the unknown ruleset `go`"),
]


def reseal(record: Json) -> None:
    secret, link = bytes.fromhex(record["secret"]), bytes(32)
    for seq, entry in enumerate(record["entries"]):
        del entry["hash"]
        salt = labelled_hash("parvis/salt", secret + u32(seq))
        link = labelled_hash("parvis/entry", link + salt + canonical(entry))
        entry["hash"] = link.hex()


def expect(record: Json, status: int, words: str) -> None:
    command = [sys.executable, "openapi/check_record.py", "-"]
    ran = subprocess.run(
        command, input=json.dumps(record), capture_output=True, text=True, check=False
    )
    if ran.returncode != status or words not in ran.stderr:
        sys.exit(f"expected {status} and {words!r}; got {ran.returncode}: {ran.stderr}")


for seq, path, value, what in ADDITIONS:
    record = json.loads(Path(sys.argv[1]).read_bytes())
    place = record["entries"][seq]
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    reseal(record)
    expect(record, EXIT_NEWER, f"entry {seq} uses {what}")
    record["entries"][8]["at"] = "2000-01-01T00:00:00Z"
    expect(record, 1, "entry 8 does not match its hash")
expect({"format": "parvis-record/2"}, EXIT_NEWER, "parvis-record/2")
print(f"{len(ADDITIONS)} additions to a record are called newer.")
