"""What the deck routes share."""

from collections.abc import Iterable

from service.api.core import fields, shapes
from service.api.core.formats import Reply
from service.api.core.resource import Resource
from service.odds import limits
from service.odds.distribution import Number

resource = Resource("deck", "/deck", "Draw odds for any card game.")

CHANCE = shapes.rational("Its chance")
COUNTS = shapes.rows("CountChance", count=shapes.integer("How many"), probability=CHANCE)


def cards_field(description: str, default: object = ..., minimum: int = 0) -> fields.Read:
    return fields.count(description, default, minimum=minimum, limit=limits.DECK_CARDS)


def numbered(key: str, chances: Iterable[Number | None], start: int = 0) -> list[Reply]:
    return [{key: number, "probability": chance} for number, chance in enumerate(chances, start)]
