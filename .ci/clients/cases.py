"""Prints the values that every generated client must read and write back, one case to a line.

They are each shape of command, the server's real answers, and those answers as a later release might
give them. It takes the exact document on standard input, and an account that has finished its games.
"""

import itertools
import json
import os
import sys
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SCHEMAS = json.load(sys.stdin)["components"]["schemas"]
LATER_FIELD = {"added_later": {"any": [1, "thing"]}}
# A later game may use today's types for other things.
LATER_COMMANDS = [
    {"type": "castle", "long_side": True},
    {"type": "move", "from": "e2", "to": "e4"},
    {"type": "hire", "mercenaries": 2},
    {"type": "pass", "to_seat": 1},
    {"type": "draw", "count": 3, "from_deck": "left"},
]
LATER_EVENTS = [{"type": "checked", "by_piece": 3}, {"type": "passed", "seat": "north"}]


def case(about: str, model: str, value: Any, *, sent: bool = False) -> None:
    """What is `sent` must come back exactly, since the server refuses or misreads anything else."""
    print(json.dumps({"about": about, "model": model, "value": value, "sent": sent}))


def call(path: str, body: Any = None) -> Any:
    headers = {
        "Authorization": f"Bearer {os.environ['PARVIS_TOKEN']}",
        "Content-Type": "application/json",
    }
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(os.environ["PARVIS_URL"] + path, data, headers)) as answer:
        return json.load(answer)


def shapes(schema: Any) -> Iterator[Any]:
    """A value for each member of a union, with and without each optional field.

    A field that may be null is written so, as the server does, and is not left out.
    """
    if "$ref" in schema:
        yield from shapes(SCHEMAS[schema["$ref"].rsplit("/", 1)[1]])
    elif members := schema.get("oneOf", schema.get("anyOf")):
        for member in members:
            yield from shapes(member)
    elif "enum" in schema:
        yield schema["enum"][-1]
    elif schema["type"] == "object":
        fields = []
        for name, field in schema.get("properties", {}).items():
            ways = [{name: value} for value in shapes(field)]
            needed = name in schema.get("required", []) or {name: None} in ways
            fields.append(ways if needed else [*ways, {}])
        for parts in itertools.product(*fields):
            yield {name: value for part in parts for name, value in part.items()}
    else:
        kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        plain = {"integer": 3, "boolean": False, "string": "word", "null": None}
        yield from (plain[kind] for kind in kinds)


def with_later_fields(value: Any) -> Any:
    if isinstance(value, list):
        return [with_later_fields(item) for item in value]
    if isinstance(value, dict):
        return {name: with_later_fields(v) for name, v in value.items()} | LATER_FIELD
    return value


def answer(about: str, model: str, value: Any) -> None:
    case(about, model, value)
    case(f"{about}, with later fields", model, with_later_fields(value))


def requests() -> None:
    for command in [*shapes(SCHEMAS["Command"]), *LATER_COMMANDS]:
        turn = {"prompt": "1-0", "commands": [command]}
        case(f"the command {command}", "Turn", turn, sent=True)
    for options in shapes(SCHEMAS["Options"]):
        if options:
            case(f"the options {options}", "TermsEdit", {"options": options}, sent=True)


def real_answers(game: Any) -> None:
    ruleset, path = game["ruleset"], f"/v1/games/{game['id']}"
    answer(f"a finished game of {ruleset}", "Game", call(path))
    answer(f"a log of {ruleset}", "PageLogItem", call(f"{path}/log?limit=20"))
    answer(f"a record of {ruleset}", "GameRecord", call(f"{path}/record"))
    # A game's unions take anything, so only the game's own model shows that its view is understood.
    model = SCHEMAS["View"]["discriminator"]["mapping"][ruleset].rsplit("/", 1)[1]
    answer(f"a view of {ruleset}", model, call(path)["view"])


def later_answers(ruleset: str) -> None:
    clock = {"per_turn_seconds": 86400}
    terms = {"ruleset": ruleset, "seats": 2, "bots": ["random"], "clock": clock}
    game = call("/v1/games", terms)
    answer("a running game", "Game", game)
    seats = [seat | {"bot": "grandmaster"} for seat in game["seats"]]
    case("a later bot", "Game", game | {"seats": seats})
    case("a later reason", "Game", game | {"abort_reason": "flood"})
    motion = {"motion": {"type": "redeal"}, "proposed_by": 0, "waiting_for": [1]}
    case("a later motion", "Game", game | {"motions": [motion]})
    case("a later phase", "Game", game | {"view": game["view"] | {"phase": "siesta"}})

    events = [{"seq": 1, "text": "News.", "detail": one} for one in LATER_EVENTS]
    choices = [
        {"command": command, "label": "Do it", "irreversible": False}
        for command in LATER_COMMANDS
    ]
    prompt = {"id": "1-0", "text": "Move.", "choices": choices}
    chess = {
        "ruleset": "chess",
        "options": {"edition": 960, "touch_move": True},
        "view": {"ruleset": "chess", "players": "two", "half_moves": 0},
        "you": game["you"] | {"prompt": prompt, "since_last_turn": events},
    }
    case("a later game", "Game", game | chess)

    entry = call(f"/v1/games/{game['id']}/log")["items"][0]
    later = {"type": "adjourned", "via": "pigeon", "events": events}
    case("a later kind of entry", "LogItem", entry | later)
    try:
        call("/v1/games/none")
    except HTTPError as refusal:
        problem = json.load(refusal)
    answer("a problem", "Problem", problem)
    case("a later error code", "Problem", problem | {"code": "out_of_tea"})


requests()
finished = call("/v1/me/games")["items"]
for one in finished:
    real_answers(one)
record = call(f"/v1/games/{finished[0]['id']}/record")
record["entries"] = [record["entries"][0] | {"action": {"type": "adjourned"}}]
case("a later action in a record", "GameRecord", record)
later_answers(finished[0]["ruleset"])
