"""Throwing a round: every task, second roll, mishap and Test of Will, and then the scale."""

from chase_engine.dice import Given
from chase_engine.events import Part, Roll, summed
from chase_engine.rulesets.traveller import modifiers, rules
from chase_engine.rulesets.traveller.rules import Danger, Fate
from chase_engine.rulesets.traveller.state import Team, TravellerRunner, TravellerState
from chase_engine.turn import Turn

TWO_DICE = "two d6 faces"
Wound = tuple[Team, TravellerRunner, int]


def _throw(chase: TravellerState, team: Team, why: str) -> str:
    """One action can play several rounds, and dice that stand must not stray into another."""
    return f"{why} {chase.round} {team.id}"


def team_roll(
    chase: TravellerState, team: Team, why: str, parts: list[Part], given: Given, turn: Turn
) -> Roll:
    members = chase.members(team)
    with turn.cup.hand(_throw(chase, team, why), [each.id for each in members], given, TWO_DICE) as hand:
        faces = [hand.roll(6), hand.roll(6)]
    return summed(6, faces, parts, hand.throw, modifiers.secrecy(chase, team))


def resolve(chase: TravellerState, turn: Turn) -> None:
    """Changes nothing until every die is thrown, since a missing number can interrupt it at any point."""
    groups = [(leader, chase.followers(leader)) for leader in chase.leaders()]
    teams = [team for leader, followers in groups for team in (leader, *followers)]
    passed = {team.id: _task(chase, team, turn) for team in teams}
    wounds: list[Wound] = []
    fates = {
        team.id: Fate(True) if passed[team.id] else _second_roll(chase, team, wounds, turn) for team in teams
    }
    for team, runner, damage in wounds:
        runner.damage += damage
        team.last_hurt = runner.id, damage
    for leader, followers in groups:
        (_bout if chase.bout else _chase)(chase, leader, followers, fates, turn)
    for team in teams:
        team.commitment, team.waived, team.parted = None, False, False
    chase.offer = []
    if not chase.outcome:
        chase.next_round(turn)


def _task(chase: TravellerState, team: Team, turn: Turn) -> bool:
    assert team.commitment
    if team.waived:
        turn.say("waived_task", chase.called(team))
        return True
    course = chase.maneuver(chase.leader_of(team)).course
    parts = modifiers.task(chase, team, team.commitment.check, course)
    roll, target = team_roll(chase, team, "task", parts, team.commitment.given, turn), team.commitment.target
    roll.tell_of(modifiers.secrecy(chase, team, course))
    turn.say(
        "task", chase.called(team), roll, target=target, verdict="pass" if roll.total >= target else "fail"
    )
    return roll.total >= target


def _second_roll(chase: TravellerState, team: Team, wounds: list[Wound], turn: Turn) -> Fate:
    assert team.commitment
    who, danger = chase.called(team), team.commitment.check.danger
    roll = summed(6, turn.cup.roll(_throw(chase, team, "second"), 6, rules.second_dice(danger)))
    if dice := chase.tables.mishap_dice(roll.total):
        turn.say("second", who, roll, result="a mishap")
        wounds.append(_mishap(chase, team, dice, danger, turn))
        return Fate(False, mishap=True)
    if not chase.tables.tests_will(roll.total):
        turn.say("second", who, roll, result="no harm done")
        return Fate(False)
    turn.say("second", who, roll, result="a Test of Will")
    parts, target = modifiers.will(chase, team), chase.settings.will_target
    test = summed(
        6, turn.cup.roll(_throw(chase, team, "will"), 6, 2), parts, about=modifiers.secrecy(chase, team)
    )
    turn.say("will", who, test, target=target, verdict="holds" if test.total >= target else "fails")
    return Fate(False, broke=test.total < target)


def _mishap(chase: TravellerState, team: Team, dice: int, danger: Danger, turn: Turn) -> Wound:
    severity = summed(6, turn.cup.roll(_throw(chase, team, "mishap"), 6, dice))
    count, members = chase.tables.damage_dice(severity.total, danger), chase.members(team)
    damage = summed(6, turn.cup.roll(_throw(chase, team, "damage"), 6, count))
    hurt = members[turn.cup.roll(_throw(chase, team, "hurt"), len(members))[0] - 1 if len(members) > 1 else 0]
    probed = chase.leads(team) and chase.maneuver(team).name == "Mind probe"
    turn.say("mishap", roll=severity, wound=rules.WOUNDS[count - 1])
    turn.say("damage", hurt.name, damage, to=" to INT or EDU" * probed)
    return team, hurt, damage.total


def _raised(team: Team) -> bool:
    return bool(team.commitment and team.commitment.raised)


def _chase(
    chase: TravellerState, quarry: Team, followers: list[Team], fates: dict[int, Fate], turn: Turn
) -> None:
    settings, name = chase.settings, chase.called(quarry)
    for team in followers:
        before = chase.gap(team)
        gap = rules.follow(
            before, settings.escape, fates[quarry.id], fates[team.id], _raised(team), settings.will_step
        )
        chase.move_team(team, gap)
        if gap >= settings.escape:
            lose(
                chase,
                team,
                "gives up" if fates[team.id].broke and not settings.will_step else "loses the trail",
                turn,
            )
        elif gap:
            change = "opens to" if gap > before else "closes to" if gap < before else "holds at"
            turn.say("gap", chase.called(team), change=change, gap=chase.distance(gap))
    if fates[quarry.id].broke and not settings.will_step and chase.followers(quarry):
        chase.settle_quarry(chase.members(quarry), "caught", f"{name} can run no further", turn)
    else:
        settle_trail(chase, quarry, turn)


def settle_trail(chase: TravellerState, quarry: Team, turn: Turn) -> None:
    """A quarry is caught by a team at no gap, and escapes once no team follows it."""
    name, members, followers = chase.called(quarry), chase.members(quarry), chase.followers(quarry)
    if not followers:
        chase.settle_quarry(members, "escaped", f"Nobody is left on the trail of {name}", turn)
    elif chase.gap(followers[0]) == 0:
        chase.settle_quarry(members, "caught", f"{name}: run down by {chase.called(followers[0])}", turn)


def lose(chase: TravellerState, team: Team, why: str, turn: Turn) -> None:
    for each in chase.members(team):
        each.fate = "out"
    turn.say("out", chase.called(team), why=why)


def _bout(
    chase: TravellerState, leader: Team, followers: list[Team], fates: dict[int, Fate], turn: Turn
) -> None:
    follower, settings = followers[0], chase.settings
    gain, snatched, quits = rules.bout(
        fates[leader.id], fates[follower.id], _raised(follower), settings.will_step
    )
    chase.score += gain if leader.side == "quarry" else -gain
    turn.say("gain" if gain else "no_gain", chase.called(leader), gain=chase.distance(gain))
    if quits:
        end_bout(chase, "A failed Test of Will ends it", turn)
    elif abs(chase.score) >= chase.winning_lead:
        end_bout(chase, "The lead is reached", turn)
    elif snatched:
        settings.initiative, follower.maneuver = follower.side, chase.maneuver(leader).turned_round()
        turn.say("snatched", chase.called(follower))


def end_bout(chase: TravellerState, why: str, turn: Turn) -> None:
    if not chase.score:
        chase.end("drawn", f"{why}, with the score level", turn)
        return
    winner = next(team for team in chase.live() if (team.side == "quarry") == (chase.score > 0))
    reason = f"{why}: {chase.called(winner)} ahead by {chase.distance(abs(chase.score))}"
    chase.win(chase.members(winner), reason, turn)
