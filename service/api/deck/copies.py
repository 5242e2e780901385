"""Questions about the copies of one card."""

from fractions import Fraction

from service.api.core import fields, shapes
from service.api.core.formats import Reply, table_of
from service.api.core.resource import up_to
from service.api.deck.common import CHANCE, COUNTS, cards_field, numbered, resource
from service.charts import deck as charts
from service.odds.deck.dig import dig as dig_odds
from service.odds.deck.draw import draw as draw_odds
from service.odds.deck.needed import needed as fewest_needed
from service.odds.deck.pile import Pile
from service.odds.errors import InputError


def _fits(field: str, cards: int, deck: int) -> None:
    if cards > deck:
        raise InputError(f"Must be at most the {deck:,} cards of the deck, not {cards:,}.", field)


class Copies(fields.Schema):
    deck = cards_field("Cards in the deck", minimum=1)
    copies = cards_field("Copies of the card among them")
    replacement = fields.flag("An endless deck, where each card is independent", False)


class DrawQuestion(Copies):
    draws = cards_field("Cards drawn")
    at_least = cards_field("The fewest copies that count. The default is 1, or 0 beside `at_most`.", None)
    at_most = cards_field("The most copies that count", None)
    exactly = cards_field("In place of `at_least` and `at_most`", None)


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
    cheap=up_to(250, "draws"),
    example={"deck": 60, "copies": 4, "draws": 7},
    reply=shapes.reply(
        "Draw",
        probability=shapes.rational("The chance that the number of copies is in the range"),
        mean=shapes.rational("The expected number of copies"),
        distribution=COUNTS,
        by_draw=shapes.rows(
            "DrawChance", draws=shapes.integer("Cards drawn"), probability=shapes.rational("The chance by then")
        ),
    ),
    csv=table_of("distribution", "count", "probability"),
    chart=charts.draw,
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


class DigQuestion(Copies):
    count = cards_field("Copies to find", 1, minimum=1)


@resource.query(
    "/dig",
    parameters=DigQuestion(),
    cheap=lambda asked: asked["deck"] <= 250 and not asked["replacement"],
    example={"deck": 9, "copies": 3},
    reply=shapes.reply(
        "Dig",
        mean_revealed=shapes.rational("The expected cards revealed, the copies included"),
        mean_skipped=shapes.rational("The expected cards revealed that are not copies"),
        p_next=shapes.rational("The chance that the card after them is another copy"),
        distribution=shapes.rows("RevealedChance", revealed=shapes.integer("Cards revealed"), probability=CHANCE),
        p_longer=shapes.rational("In an endless deck, the chance of a dig longer than the distribution shows"),
    ),
    csv=table_of("distribution", "revealed", "probability"),
    chart=charts.dig,
)
def dig(deck: int, copies: int, replacement: bool, count: int, exact: bool) -> Reply:
    """Reveal until enough copies show.

    For each copy, a dig reveals (N+1)/(T+1) of N cards with T copies, or N/T in an endless deck.
    """
    _fits("copies", copies, deck)
    result = dig_odds(Pile(deck, copies, replacement), count, exact)
    return vars(result) | {"distribution": numbered("revealed", result.distribution, count)}


class NeededQuestion(fields.Schema):
    deck = cards_field("Cards in the deck", minimum=1)
    draws = cards_field("Cards drawn. Give this to get the fewest copies.", None)
    copies = cards_field("Copies in the deck. Give this to get the fewest draws.", None)
    at_least = cards_field("Copies to draw", 1)
    target = fields.probability("The chance to reach")


@resource.query(
    "/needed",
    parameters=NeededQuestion(),
    cheap=up_to(250, "deck"),
    example={"deck": 60, "draws": 7, "target": "0.9"},
    reply=shapes.reply(
        "Needed",
        copies=shapes.integer("Copies in the deck"),
        draws=shapes.integer("Cards drawn"),
        probability=shapes.rational("The chance that they give"),
    ),
)
def needed(deck: int, draws: int | None, copies: int | None, at_least: int, target: Fraction, exact: bool) -> Reply:
    """The fewest copies, or draws, that reach a chance.

    Give one of `draws` and `copies`, and the reply has the other.
    """
    _fits("copies", copies or 0, deck)
    _fits("draws", draws or 0, deck)
    copies, draws, probability = fewest_needed(deck, copies, draws, at_least, target, exact)
    return {"copies": copies, "draws": draws, "probability": probability}
