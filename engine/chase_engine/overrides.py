"""The GM has the last word: any setting, dial or number can be set by name."""

from collections.abc import Collection
from typing import Any

from chase_engine.chase import AnyChase
from chase_engine.model import Model
from chase_engine.moves import Set
from chase_engine.options import Slot, phrase_of, read_options, slots
from chase_engine.phrases import items
from chase_engine.refusals import Blank, Illegal, Unedited, Unfilled
from chase_engine.roster import give_stats
from chase_engine.runners import Runner
from chase_engine.turn import Turn
from chase_engine.words import fold, quote


def override(chase: AnyChase, move: Set, turn: Turn) -> None:
    runner = None if move.runner is None else chase.runner(move.runner)
    if not move.options.strip():
        raise _form(chase, runner)
    phrase = move.options
    if "options" in turn.shown:
        phrase = _edited_items(phrase, turn.shown["options"])
    if runner:
        set_runner(chase, runner, phrase, turn)
        return
    before = len(turn.events)
    if not (changed := set_options(chase, phrase, turn)):
        raise Illegal(f"That changes nothing: {quote(phrase)} is how things stand.")
    turn.say("set", values=", ".join(changed))
    turn.events.insert(before, turn.events.pop())  # ahead of whatever it brought about


def _form(chase: AnyChase, runner: Runner | None) -> Unfilled:
    title, lines = "Settings", phrase_of(chase.settings, everything=True)
    if runner:
        stats = [chase.vocabulary.written({name: value}) for name, value in runner.stats.items()]
        title, lines = runner.name, [*phrase_of(runner, everything=True), *stats]
    return Unfilled(title, [Blank("options", "Names and values", text="\n".join(lines), long=True)])


def _edited_items(phrase: str, shown: str) -> str:
    """Play goes on while a form is open, so its other lines may be out of date."""
    unedited = {fold(item) for item in items(shown)}
    if not (edited := [item for item in items(phrase) if fold(item) not in unedited]):
        raise Unedited
    return ", ".join(edited)


def set_runner(chase: AnyChase, runner: Runner, phrase: str, turn: Turn) -> None:
    stats: list[str] = []
    values = read_options(phrase, [type(runner)], stats)
    for slot, value in values.items():
        setattr(runner, slot.field, value)
    if values:
        turn.say(
            "set_runner", runner.name, values=", ".join(slot.show(value) for slot, value in values.items())
        )
        chase.adjusted([slot.field for slot in values], runner, turn)
    if stats or not values:
        give_stats(chase, runner, ", ".join(stats), turn)


def set_options(chase: AnyChase, phrase: str, turn: Turn) -> list[str]:
    """Sets settings, and the chase's own dials, and returns what changed as it would be typed."""
    values = read_chase_options(chase, phrase)
    changed = assign(chase, values)
    chase.adjusted([slot.field for slot in changed], None, turn)
    unusable = chase.unusable_options([slot.field for slot in values])
    for slot, value in values.items():
        if slot.field in unusable:
            raise Illegal(f"{quote(slot.show(value))} cannot apply: {unusable[slot.field]}.")
    return [slot.show(value) for slot, value in changed.items()]


def read_chase_options(chase: AnyChase, phrase: str) -> dict[Slot, Any]:
    return read_options(phrase, [type(chase.settings), type(chase)])


def _owner(chase: AnyChase, slot: Slot) -> Model:
    if slots(type(chase)).get(slot.name) is slot:
        return chase
    settings: Model = chase.settings
    return settings


def assign(chase: AnyChase, values: dict[Slot, Any]) -> dict[Slot, Any]:
    """Stores the values without telling the rule set, and returns those that are new."""
    changed = {
        slot: value for slot, value in values.items() if getattr(_owner(chase, slot), slot.field) != value
    }
    for slot, value in changed.items():
        if slot.option.fixed and chase.round:
            raise Illegal(f"{quote(slot.name)} is fixed once the chase begins. /gm undo goes back to set-up.")
        setattr(_owner(chase, slot), slot.field, value)
    return changed


def drop_unusable_options(chase: AnyChase, turn: Turn, besides: Collection[str] = ()) -> None:
    """Puts back to its default any option that can no longer apply, so that the board lists none."""
    unusable = chase.unusable_options(())
    models: list[type[Model]] = [type(chase.settings), type(chase)]
    for slot in [slot for model in models for slot in slots(model).values()]:
        if slot.field in unusable and slot.field not in besides:
            owner = _owner(chase, slot)
            was = slot.show(getattr(owner, slot.field))
            turn.remark(f"I dropped the option {quote(was)}, which cannot apply: {unusable[slot.field]}.")
            setattr(owner, slot.field, slot.default)
            if not chase.round:
                chase.adjusted([slot.field], None, turn)
            unusable = chase.unusable_options(())
