"""The points round: the pursued side acts in any order, and then the pursuers."""

from collections.abc import Collection

from chase_engine.events import summed
from chase_engine.moves import Action, Begin, Move, RunnerMove
from chase_engine.prompts import Choice, Prompt, percent
from chase_engine.refusals import Illegal
from chase_engine.routes import editing
from chase_engine.routes.cards import choose
from chase_engine.rulesets.points import moves, rules
from chase_engine.rulesets.points.rules import Finish, Standing
from chase_engine.rulesets.points.state import PointsRunner, PointsState
from chase_engine.runners import SIDES, Result, Side, other
from chase_engine.turn import Turn
from chase_engine.words import listed

ENDINGS: dict[Finish, tuple[Result, str]] = {
    "caught": ("caught", "The pursuers catch up"),
    "away": ("escaped", "The quarry clears the last obstacle"),
    "clear": ("escaped", "The party has left the pursuit behind"),
    "first": ("won", "First past the last obstacle"),
    "in time": ("won", "The party makes it in time"),
    "too late": ("caught", "Time runs out"),
}


class PointsChase(PointsState):
    def up(self) -> list[PointsRunner]:
        """What is left of the side whose turn it is."""
        waiting = ([each for each in self.running(side) if not each.acted] for side in SIDES)
        return next(filter(None, waiting), [])

    def questions(self) -> list[Prompt]:
        if self.assisting:
            return [Prompt(f"award {self.round} {self.assisting}")]
        up = self.up()
        card, place = self.facing(up[0].side), self.standing_of(up[0].side).place
        meaning = self.meaning(card, card.obstacles)
        return [Prompt(f"turn {self.round} {each.id} {place} {meaning}", (each.id,)) for each in up]

    def _approaches(self, runner: PointsRunner) -> list[tuple[str, str, str]]:
        obstacles = self.facing(runner.side).obstacles
        checks = (self.check(runner, each) for each in obstacles)
        return [
            (number, label, percent(rules.success(*check)) if check else "")
            for (number, label), check in zip(self.labels(obstacles).items(), checks, strict=True)
        ]

    def choices(self, prompt: Prompt) -> list[Choice]:
        if not prompt.runners:
            return [
                Choice("Award 1 point", moves.Award.action()),
                Choice("Award 2", moves.Award.action(points=2)),
            ]
        runner = self.runner(prompt.runners[0])
        if self.facing(runner.side).face_down:
            return []
        found = [
            Choice(label, moves.Approach.action(number=n), odds)
            for n, label, odds in self._approaches(runner)
        ]
        return [*found, Choice("Spell or tool", moves.Assist.action()), Choice("Pass", moves.Pass.action())]

    def default(self, prompt: Prompt) -> Action:
        if not prompt.runners:
            return moves.Award.action()
        runner = self.runner(prompt.runners[0])
        return moves.Approach.action(number=str(self.best_approach(runner, self.facing(runner.side))[0] + 1))

    def play(self, move: RunnerMove, runner: PointsRunner, turn: Turn) -> None:
        runner.acted = True
        if isinstance(move, moves.Approach):
            self._attempt(move, runner, turn)
        elif isinstance(move, moves.Assist):
            self.assisting = runner.id
            turn.say("assists", runner.name)
        else:
            turn.say("passes", runner.name)
            self._score(runner.side, rules.PASSING, turn)

    def _attempt(self, move: moves.Approach, runner: PointsRunner, turn: Turn) -> None:
        card = self.facing(runner.side)
        obstacle = choose(move.number, card.obstacles, "approach")
        turn.private |= card.hidden  # the command may name the approach
        parts = [*self.skills(runner, [obstacle]), *self.standing(runner)]
        with turn.cup.hand(
            f"approach {self.round} {runner.id}", [runner.id], move.given(), "one d20"
        ) as hand:
            face = hand.roll(20)
        about_card, dc = self.about_card(self.standing_of(runner.side).place), self.dc(obstacle)
        roll = summed(20, [face], parts, hand.throw, self.about(runner) | about_card)
        points = rules.earned(face, roll.total - face, dc)
        name, verdict = obstacle.name or obstacle.asks, rules.DEGREES[points]
        turn.say("obstacle", runner.name, roll, about=about_card, name=name, dc=dc, verdict=verdict)
        self._score(runner.side, points, turn)

    def _score(self, side: Side, points: int, turn: Turn) -> None:
        before = self.standing_of(side)
        needed = self.cost(side, before.place)
        self.put(side, after := rules.scored(before, points, needed))
        if after.place > before.place:
            turn.say("cleared", number=after.place)
            self._moved(side, turn)
        else:
            turn.say("points", about=self.about_card(after.place), points=after.points, needed=needed)

    def _moved(self, side: Side, turn: Turn) -> None:
        if finish := rules.after_move(
            self.kind, side, self.quarry_obstacle, self.pursuer_obstacle, len(self.cards)
        ):
            self._finish(finish, side, turn)

    def _finish(self, finish: Finish, side: Side, turn: Turn) -> None:
        result, reason = ENDINGS[finish]
        if finish == "first":
            reason = f"{reason}: {listed(each.name for each in self.running(side))}"
        if result == "won":
            self.win(self.running(side), reason, turn)
        else:
            self.end(result, reason, turn)

    def begin(self, move: Begin, turn: Turn) -> None:
        if self.overtaken():
            self._finish("caught", "pursuer", turn)

    def overtaken(self) -> bool:
        """Whether the GM has set the pursuers up ahead of the quarry."""
        return self.kind == "chase" and self.pursuer_obstacle > self.quarry_obstacle

    def warnings(self) -> list[str]:
        if self.overtaken():
            return ["The pursuers are ahead of the quarry, so this is a catch as soon as it begins."]
        return []

    def rule(self, move: Move, turn: Turn) -> None:
        if not isinstance(move, moves.Award):
            editing.edit(self, move, turn)
            return
        if not self.assisting:
            raise Illegal("Nobody's help is waiting for an award. /gm set can change a side's points.")
        turn.answer(self.questions()[0])
        runner, self.assisting = self.runner(self.assisting), 0
        turn.say("awarded", runner.name, points=move.points)
        self._score(runner.side, move.points, turn)

    def settle(self, turn: Turn) -> None:
        while not (self.outcome or self.abandoned(turn) or self.assisting):
            if side := self._paid_up():
                self._score(side, 0, turn)
            elif not (up := self.up()):
                self._close(turn)
            elif self.rolls(up[0].side):
                break
            else:
                self._keep_pace(up, turn)
        self.reveal()

    def _paid_up(self) -> Side | None:
        """A side whose points meet the cost without a roll: the GM gave them, or a member has left."""
        standings = ((side, self.standing_of(side)) for side in self.sides())
        return next((side for side, (place, points) in standings if points >= self.cost(side, place)), None)

    def _keep_pace(self, runners: list[PointsRunner], turn: Turn) -> None:
        side = runners[0].side
        for each in runners:
            each.acted = True
        if strides := rules.strides(self.settings.pace, self.round):
            furthest = self.quarry_obstacle if side == "pursuer" and self.kind == "chase" else len(self.cards)
            if (place := self.standing_of(side).place) < furthest:
                self.put(side, Standing(place := min(place + strides, furthest)))
                turn.say("paced", listed(each.name for each in runners[:3]), number=place)
            self._moved(side, turn)

    def _close(self, turn: Turn) -> None:
        lead = self.quarry_obstacle - self.pursuer_obstacle
        if finish := rules.after_round(self.kind, self.round, self.rounds, lead, self.escape()):
            self._finish(finish, "quarry", turn)
            return
        self.next_round(turn)

    def arrive(self, runner: PointsRunner, turn: Turn) -> None:
        if not self.rolls(runner.side):  # a side keeps its pace once a round, however many join it
            runner.acted = any(each.acted for each in self.running(runner.side))

    def depart(self, runner: PointsRunner, turn: Turn) -> None:
        self.assisting = 0 if self.assisting == runner.id else self.assisting

    def adjusted(self, fields: Collection[str], runner: PointsRunner | None, turn: Turn) -> None:
        if runner:
            return
        if "mode" in fields and (side := self.party_side()) and self.player_sides() == [other(side)]:
            for each in self.runners:
                each.side = other(each.side)
            turn.say("sides_swapped", side=side)
        if any(each.side not in self.sides() for each in self.runners):
            raise Illegal(
                "Against the clock there is only the party, as quarry. Remove the other side first."
            )
        self.follow_hiding(fields)
        redeal = not self.cards or {"obstacles", "terrain", "level"}.intersection(fields)
        if redeal and not (self.round or self.handmade):
            self.deal(self.settings.obstacles, turn)
        if {"mode", "head_start"}.intersection(fields) and "quarry_obstacle" not in fields:
            self.quarry_obstacle = self.usual_start()
        self.relaid(turn)
        self.restock(fields)
        if (
            self.round
            and self.kind == "chase"
            and {"quarry_obstacle", "pursuer_obstacle"}.intersection(fields)
        ):
            self._moved("pursuer", turn)

    def relaid(self, turn: Turn) -> None:
        if max(self.quarry_obstacle, self.pursuer_obstacle) >= len(self.cards):
            raise Illegal(f"That would put a side past the last of the {len(self.cards)} obstacles.")

    def suggest(self, command: str, option: str, runner: PointsRunner | None) -> list[tuple[str, str]]:
        approaches = self._approaches(runner) if runner and option == "number" else []
        return [(self.with_odds(label, odds), n) for n, label, odds in approaches]
