"""Deck lists, as deck builders export them and as people type them."""

from service.odds.deck.lists.reader import read_deck_list
from service.odds.deck.lists.tally import DeckList, LeftOut

__all__ = ["DeckList", "LeftOut", "read_deck_list"]
