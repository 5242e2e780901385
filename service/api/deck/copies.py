"""Questions about the copies of one card."""

from service.api.core import fields, shapes
from service.api.core.formats import Reply, table_of
from service.api.deck.common import BY_DRAW, CHANCE, numbered, resource
from service.odds import limits
from service.odds.deck.draw import draw as draw_odds
from service.odds.deck.pile import Pile
from service.odds.errors import InputError


def _cards(description: str, default: object = ..., minimum: int = 0) -> fields.Read:
    return fields.count(description, default, minimum=minimum, limit=limits.DECK_CARDS)


def _fits(field: str, cards: int, deck: int) -> None:
    if cards > deck:
        raise InputError(f"Must be at most the {deck:,} cards of the deck, not {cards:,}.", field)


class Copies(fields.Schema):
    deck = _cards("Cards in the deck", minimum=1)
    copies = _cards("Copies of the card among them")
    replacement = fields.flag("An endless deck, where each card is independent", False)


class DrawQuestion(Copies):
    draws = _cards("Cards drawn")
    at_least = _cards("The fewest copies that count. The default is 1, or 0 beside `at_most`.", None)
    at_most = _cards("The most copies that count", None)
    exactly = _cards("In place of `at_least` and `at_most`", None)


def _bounds(at_least: int | None, at_most: int | None, exactly: int | None) -> tuple[int, int | None]:
    if exactly is not None:
        if {at_least, at_most} != {None}:
            raise InputError("Give either exactly, or at_least and at_most.", "exactly")
        return exactly, exactly
    if at_least is None:
        return int(at_most is None), at_most
    if at_most is not None and at_most < at_least:
        raise InputError(f"Must not be less than at_least, which is {at_least:,}.", "at_most")
    return at_least, at_most


@resource.query(
    "/draw",
    parameters=DrawQuestion(),
    example={"deck": 60, "copies": 4, "draws": 7},
    reply=shapes.reply(
        "Draw",
        probability=shapes.rational("The chance that the number of copies is in the range"),
        mean=shapes.rational("The expected number of copies"),
        distribution=shapes.rows("CountChance", count=shapes.integer("How many"), probability=CHANCE),
        by_draw=BY_DRAW,
    ),
    csv=table_of("distribution", "count", "probability"),
)
def draw(deck: int, copies: int, replacement: bool, draws: int, exact: bool, **wanted: int | None) -> Reply:
    """The chance of drawing copies of a card.

    Also the whole distribution of copies drawn, and the chance after each card.
    """
    _fits("copies", copies, deck)
    if not replacement:
        _fits("draws", draws, deck)
    at_least, at_most = _bounds(**wanted)
    result = draw_odds(Pile(deck, copies, replacement), draws, at_least, at_most, exact)
    if wanted["exactly"] is None:
        wanted["at_least"] = at_least
    return {
        "request": {"deck": deck, "copies": copies, "draws": draws, **wanted, "replacement": replacement},
        "probability": result.probability,
        "mean": result.mean,
        "distribution": numbered("count", result.distribution),
        "by_draw": numbered("draws", result.by_draw, 1),
    }
