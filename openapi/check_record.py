#!/usr/bin/env python3
"""Checks a Parvis record as docs/record.md specifies it, with no code of the server's."""

import argparse
import hashlib
import itertools
import json
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

Json = dict[str, Any]

BROWN = "hostess money_lender monk doctor minstrel fool"
GREY = [
    "city_guard night_watch bishop manager nurse scholar priest steward bell_ringer",
    "guild_master beggar_king lawyer spy gypsies coachman merchant benefactor butcher",
    "lady_of_the_court mayor carpenter advisor guard host gravedigger actress mistress",
]
MESSAGES = "coin cube heal prestige"
ACTIONS = (
    "school bank residence carriage_house hotel park hospital notre_dame trusted_friend"
)

# What this script knows of the format. Anything else in a sound chain is a later release's.
EXIT_NEWER = 3
RULES_VERSIONS = {"notre-dame": 1, "court-of-miracles": 1, "orleans": 2}
TABLE_VERSION = 2
ACTION_FIELDS = {
    "create": "game commitment terms",
    "join": "seat",
    "leave": "",
    "entropy": "entropy",
    "start": "answers pool",
    "turn": "seat commands answers",
    "undo": "seat",
    "retract": "seat",
    "timeout": "seat",
    "resign": "",
    "substitute": "seat",
    "vote": "abort",
    "vacation": "until",
    "abort": "",
    "remove": "user",
    "bot": "seat bot",
    "terms": "to",
    "agree": "",
    "drop_seats": "",
    "host": "user",
    "motion": "motion agree",
    "resume": "",
    "outage": "from until",
    "play_out": "",
}
MOTION_FIELDS = {"pause": "until", "extend": "seat seconds", "give_back": "seat"}
KINDS = {"action": ACTION_FIELDS, "motion": MOTION_FIELDS}
# By the key that holds an object, or a list of them. Options and commands are the ruleset's own.
FIELDS = {
    "entries": "seq at actor action hash",
    "actor": "via user",
    "answers": "seat command",
    "terms": "ruleset version table_version components seats options bots clock seating "
    "start_when_full private seed fork tournament",
    "tournament": "id round table is_final players allow deal",
    "allow": "undo substitutes vacations abort_votes",
    "deal": "secret entropy",
    "to": "seats options clock seating start_when_full",
    "bots": "seat bot",
    "clock": "per_turn_seconds bank_seconds increment_seconds cap_seconds "
    "vacation_seconds on_timeout",
    "fork": "game seq fresh_future history",
    "history": "seed moves",
    "moves": "seat command",
}
WORDS = {
    "via": "player plan bot clock table operator",
    "bot": "random gentle strong expert",
    "seating": "random chosen",
    "on_timeout": "bot claim",
    "pool": "people bots mixed",
}


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"error: {otherwise}")


def canonical(value: object) -> bytes:
    return json.dumps(
        value, sort_keys=True, separators=(",", ":"), ensure_ascii=False
    ).encode()


def labelled_hash(label: str, data: bytes) -> bytes:
    return hashlib.sha256(label.encode() + b"\0" + data).digest()


def u32(number: int) -> bytes:
    return number.to_bytes(4, "big")


def chacha20_words(key: bytes) -> Iterator[int]:
    """The key stream of RFC 8439 with a nonce of zeros. The standard library has none."""
    columns = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
    diagonals = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]
    for counter in itertools.count():
        start = [*struct.unpack("<12I", b"expand 32-byte k" + key), counter, 0, 0, 0]
        state = start.copy()
        for a, b, c, d in (columns + diagonals) * 10:
            for x, y, z, bits in (
                (a, b, d, 16),
                (c, d, b, 12),
                (a, b, d, 8),
                (c, d, b, 7),
            ):
                state[x] = (state[x] + state[y]) % 2**32
                mixed = state[z] ^ state[x]
                state[z] = (mixed << bits | mixed >> (32 - bits)) % 2**32
        yield from (
            (word + first) % 2**32 for word, first in zip(state, start, strict=True)
        )


class Stream:
    def __init__(self, seed: bytes, purpose: str, *numbers: int) -> None:
        name = purpose.encode() + b"\0" + b"".join(map(u32, numbers))
        self.words = chacha20_words(hashlib.sha256(seed + name).digest())

    def below(self, bound: int) -> int:
        return (
            next(word for word in self.words if word < 2**32 // bound * bound) % bound
        )

    def shuffled(self, items: list[str]) -> list[str]:
        items = items.copy()
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
        return items


def check_chain(record: Json) -> None:
    secret, create = bytes.fromhex(record["secret"]), record["entries"][0]["action"]
    commitment = labelled_hash("parvis/commitment", secret).hex()
    require(
        commitment == create["commitment"], "the secret does not match the commitment"
    )
    components = labelled_hash(
        "parvis/components", canonical(record["components"])
    ).hex()
    require(
        components == create["terms"]["components"], "the components are not the game's"
    )
    link = bytes(32)
    for seq, entry in enumerate(record["entries"]):
        salt = labelled_hash("parvis/salt", secret + u32(seq))
        body = {key: value for key, value in entry.items() if key != "hash"}
        link = labelled_hash("parvis/entry", link + salt + canonical(body))
        require(link.hex() == entry["hash"], f"entry {seq} does not match its hash")


def unknown_parts(key: str, value: object) -> Iterator[str]:
    """The kinds, fields and words under this key that the script does not know."""
    if isinstance(value, list):
        for item in value:
            yield from unknown_parts(key, item)
    elif isinstance(value, str) and key in WORDS and value not in WORDS[key].split():
        yield f"the unknown kind `{value}`"
    elif isinstance(value, dict) and key in KINDS:
        if value["type"] in KINDS[key]:
            yield from unknown_fields(value, f"type {KINDS[key][value['type']]}")
        else:
            yield f"the unknown kind `{value['type']}`"
    elif isinstance(value, dict) and key in FIELDS:
        yield from unknown_fields(value, FIELDS[key])


def unknown_fields(fields: Json, known: str) -> Iterator[str]:
    for key, value in fields.items():
        if key in known.split():
            yield from unknown_parts(key, value)
        else:
            yield f"the unknown field `{key}`"


def additions(record: Json) -> Iterator[str]:
    """What a later release has added to the record."""
    terms = record["entries"][0]["action"]["terms"]
    ruleset, version = terms["ruleset"], terms["version"]
    if ruleset not in RULES_VERSIONS:
        yield f"entry 0 uses the unknown ruleset `{ruleset}`"
    elif version > RULES_VERSIONS[ruleset]:
        yield f"entry 0 uses version {version} of {ruleset}"
    if terms.get("table_version", 1) > TABLE_VERSION:
        yield f"entry 0 uses version {terms['table_version']} of the table's rules"
    for seq, entry in enumerate(record["entries"]):
        for part in unknown_parts("entries", entry):
            yield f"entry {seq} uses {part}"


def exit_as_newer(why: str) -> NoReturn:
    # The reason quotes the file, so it is escaped for the terminal.
    print(f"A newer Parvis made the record: {why!r}. Upgrade.", file=sys.stderr)
    sys.exit(EXIT_NEWER)


def seed_of(record: Json) -> bytes:
    actions = [entry["action"] for entry in record["entries"]]
    if (chosen := actions[0]["terms"]["seed"]) is not None:
        return labelled_hash("parvis/chosen-seed", chosen.encode())
    if deal := actions[0]["terms"].get("tournament", {}).get("deal"):
        parts = bytes.fromhex(deal["secret"] + deal["entropy"])
        return labelled_hash("parvis/round-seed", parts)
    texts = [action["entropy"] for action in actions if action["type"] == "entropy"]
    hashes = b"".join(labelled_hash("parvis/entropy", text.encode()) for text in texts)
    return labelled_hash("parvis/seed", bytes.fromhex(record["secret"]) + hashes)


def notre_dame_dealt(seed: bytes, terms: Json) -> Json:
    def shuffled(
        names: str, purpose: str, *numbers: int, first: int | None = None
    ) -> list[str]:
        return Stream(seed, purpose, *numbers).shuffled(names.split()[:first])

    def in_threes(deck: list[str]) -> list[str]:
        threes = (sorted(deck[i : i + 3], key=ACTIONS.split().index) for i in (0, 3, 6))
        return list(itertools.chain(*threes))

    seats, greys = terms["seats"], 9 if terms["options"]["new_persons"] else 3
    return {
        "start seat": Stream(seed, "start").below(seats),
        "brown persons": shuffled(BROWN, "brown", 0),
        "grey persons": [
            person
            for p in range(3)
            for person in shuffled(GREY[p], "grey", p, first=greys)[:3]
        ],
        "messages": [
            shuffled(MESSAGES, "messages", b) for b in range(4 if seats == 2 else seats)
        ],
        "action cards": [
            in_threes(shuffled(ACTIONS, "actions", 0, s)) for s in range(seats)
        ],
    }


def notre_dame_shown(view: Json) -> Json:
    def each(key: str, items: list[Json]) -> list[str]:
        return [item[key] for item in items]

    return {
        "start seat": view["start_seat"],
        "brown persons": each(
            "person", view["persons"][:2] + view["brown_deck"]["cards"]
        ),
        "grey persons": each(
            "person", view["persons"][2:] + view["grey_deck"]["cards"]
        ),
        "messages": [
            each("message", borough["markets"][1:]) for borough in view["boroughs"]
        ],
        "action cards": [
            each("action", seat["offer"]) + seat["deck"] for seat in view["players"]
        ],
    }


def final_terms(record: Json, position: Json) -> Json:
    """The terms at the start, which the host may have changed since entry 0."""
    actions = [entry["action"] for entry in record["entries"]]
    terms: Json = dict(actions[0]["terms"])
    for action in actions:
        if action["type"] == "terms":
            terms |= action["to"]
        elif action["type"] == "drop_seats":
            # Only the table's rules say who was seated, and this script has none.
            terms["seats"] = len(position["view"]["players"])
    return terms


def check_opening(record: Json, position: Json) -> None:
    terms = final_terms(record, position)
    specified = (terms["ruleset"], terms["version"], terms["fork"]) == (
        "notre-dame",
        1,
        None,
    )
    require(
        specified, "only the opening of Notre Dame, version 1 and no fork, is specified"
    )
    shown = notre_dame_shown(position["view"])
    for part, dealt in notre_dame_dealt(seed_of(record), terms).items():
        require(
            shown[part] == dealt, f"{part}: the seed gives {dealt}, not {shown[part]}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", help="the record, or - for standard input")
    parser.add_argument(
        "--opening", type=Path, help="what `parvis replay --at START --json` gave"
    )
    arguments = parser.parse_args()
    try:
        if arguments.record == "-":
            record = json.loads(sys.stdin.buffer.read())
        else:
            record = json.loads(Path(arguments.record).read_bytes())
        later = re.fullmatch("parvis-record/([0-9]+)", record["format"])
        if later and int(later[1]) > 1:
            exit_as_newer(f"its format is {record['format']}")
        require(
            record["format"] == "parvis-record/1", "the format is not parvis-record/1"
        )
        check_chain(record)
        print(f"The commitment and the chain of {len(record['entries'])} entries hold.")
        if addition := next(additions(record), None):
            exit_as_newer(addition)
        if arguments.opening:
            check_opening(record, json.loads(arguments.opening.read_bytes()))
            print("The opening is the one that the seed gives.")
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        sys.exit(f"error: a file is unreadable or malformed: {error!r}")


if __name__ == "__main__":
    main()
