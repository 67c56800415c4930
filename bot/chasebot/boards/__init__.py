"""A view of a chase, as words and a picture. Each rule set has a module here, and one line below."""

from collections.abc import Iterable
from typing import Any

from chase_engine.chase import AnyChase
from chasebot.boards import cards, gap, points, pursuit, traveller
from chasebot.boards.board import Board
from chasebot.boards.story import told
from chasebot.records import Entry

BOARDS: dict[str, type[Board[Any]]] = {
    "gap": gap.GapBoard,
    "cards": cards.CardsBoard,
    "pursuit": pursuit.PursuitBoard,
    "traveller": traveller.TravellerBoard,
    "points": points.PointsBoard,
}


def board_of(view: AnyChase) -> Board[Any]:
    return BOARDS[view.rules](view)


def story_of(chase: AnyChase, log: Iterable[Entry], secrets: bool) -> list[str]:
    """Earlier entries in words. Without `secrets`, they give away nothing that is hidden now."""
    secrecy, words = chase.secrecy(), BOARDS[chase.rules].words
    return [line for entry in log for line in told(entry.as_it_stands(secrecy), words, secrets)]
