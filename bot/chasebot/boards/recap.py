"""A chase to take away: JSON for programs, and Markdown for the campaign notes."""

import json
from collections.abc import Sequence
from typing import Any

from chase_engine.chase import AnyChase
from chase_engine.events import Event
from chase_engine.model import public
from chase_engine.rulesets import RULESETS
from chasebot.boards import board_of, closing, story_of
from chasebot.boards.markup import SMALL, escape
from chasebot.records import Entry


def _event(event: Event, secrets: bool) -> dict[str, Any]:
    return (event if secrets else public(event)).model_dump(exclude={"about": True, "roll": {"about"}})


def as_json(chase: AnyChase, log: Sequence[Entry], secrets: bool) -> str:
    """A command's options and its raw throws are left out: they can hold secrets, and the events tell all."""
    secrecy = chase.secrecy()
    entries = [
        {
            "n": entry.n,
            "at": entry.at,
            "who": entry.who,
            "command": entry.action.command,
            "note": entry.note,
            "events": [_event(each, secrets) for each in entry.as_it_stands(secrecy).events],
        }
        for entry in log
    ]
    state = (chase if secrets else public(chase)).model_dump(mode="json")
    head = {key: state.pop(key) for key in ("format", "rules", "title", "round", "outcome", "runners")}
    return json.dumps(head | {"state": state if secrets else None, "log": entries}, ensure_ascii=False)


def as_markdown(chase: AnyChase, log: Sequence[Entry], secrets: bool) -> str:
    view = chase if secrets else public(chase)
    board, label = board_of(view), RULESETS[view.rules].label
    lines = [f"# {escape(view.title or 'A chase')}", label]
    lines += (
        [escape(closing.headline(board)), *closing.details(board)]
        if view.outcome
        else [escape(board.headline())]
    )
    lines += ["## Runners", "\n".join(f"- {board.sheet(runner)}" for runner in view.runners), "## The story"]
    lines += story_of(chase, log, secrets)
    return "\n\n".join(line.removeprefix(SMALL) for each in lines for line in each.split(f"\n{SMALL}")) + "\n"
