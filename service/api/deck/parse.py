"""What the service reads from a deck list."""

from dataclasses import asdict

from service.api.core import shapes
from service.api.core.formats import ByName, Reply
from service.api.core.resource import always
from service.api.deck.common import resource
from service.odds.deck.lists import read_deck_list
from service.odds.errors import within

LEFT_OUT = shapes.rows(
    "LeftOut",
    name=shapes.text("A card of the list that is not in the deck"),
    count=shapes.integer("Its copies in that section"),
    section=shapes.text("Where the list has it, such as `sideboard`, `commander`, `companion` or `extra`"),
)


@resource.query(
    "/parse",
    cheap=always,
    text_example="Deck\n4 Opt (XLN) 65\n20 Island (ANB) 113\n\nSideboard\n3 Negate (RIX) 44\n",
    reply=shapes.reply(
        "ParsedDeck",
        format=shapes.text("The format that the list looks most like, such as `arena`, `ydk` or `plain`"),
        size=shapes.integer("Cards in the main deck"),
        deck=shapes.by_name(shapes.integer("Copies in the main deck")),
        tags=shapes.by_name(shapes.array(shapes.text("A card that has the tag"))),
        left_out=LEFT_OUT,
    ),
)
def parse(text: str) -> Reply:
    """Read a deck list.

    The body is the raw text of an export or a typed list. A line that cannot be read is a 422 with its line number.
    """
    with within("text"):
        deck_list = read_deck_list(text)
    return {
        "format": deck_list.format,
        "size": sum(deck_list.cards.values()),
        "deck": ByName(deck_list.cards),
        "tags": ByName(deck_list.tags),
        "left_out": [asdict(card) for card in deck_list.left_out],
    }
