"""Fails unless standard input has the values of the cases in the file named, one to a line."""

import json
import re
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

MOMENT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\S+")


def gist(value: Any) -> Any:
    """A value without what a client may lose of an answer: an unknown field, a null, and parts of a second."""
    if isinstance(value, dict):
        return {
            field: gist(part)
            for field, part in value.items()
            if field != "added_later" and part is not None
        }
    if isinstance(value, list):
        return [gist(item) for item in value]
    if isinstance(value, str) and MOMENT.fullmatch(value):
        return datetime.fromisoformat(value).replace(microsecond=0)
    return value


def difference(given: Any, back: Any, path: str = "") -> str:
    """Where two unequal values first differ."""
    if isinstance(given, list) and isinstance(back, list):
        given, back = dict(enumerate(given)), dict(enumerate(back))
    if isinstance(given, dict) and isinstance(back, dict):
        for key in given | back:
            if given.get(key, ...) != back.get(key, ...):
                return difference(
                    given.get(key, ...), back.get(key, ...), f"{path}/{key}"
                )
    return f"at {path or '/'}, {given!r:.200} came back as {back!r:.200}"


cases = [json.loads(line) for line in Path(sys.argv[1]).read_bytes().splitlines()]
faults = []
for case, line in zip(cases, sys.stdin.buffer, strict=True):
    given, back = case["value"], json.loads(line)
    if case["sent"]:
        # Python writes a request's absent fields as null, which means the same.
        back = {field: part for field, part in back.items() if part is not None}
    else:
        given, back = gist(given), gist(back)
    if given != back:
        faults.append(f"{case['about']}: {difference(given, back)}")
if faults or not cases:
    sys.exit("\n".join(faults) or "There are no cases.")
print(f"{len(cases)} cases came back whole.")
