"""What the deck routes share."""

from collections.abc import Iterable

from service.api.core import shapes
from service.api.core.formats import Reply
from service.api.core.resource import Resource
from service.odds.distribution import Number

resource = Resource("deck", "/deck", "Draw odds for any card game.")

CHANCE = shapes.rational("Its chance")
BY_DRAW = shapes.rows(
    "DrawChance",
    draws=shapes.integer("Cards drawn"),
    probability=shapes.rational("The chance after that many"),
)


def numbered(key: str, chances: Iterable[Number], start: int = 0) -> list[Reply]:
    return [{key: number, "probability": chance} for number, chance in enumerate(chances, start)]
