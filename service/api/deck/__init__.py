"""Routes for draws from a deck. Importing a module registers its routes."""

from service.api.deck import copies, parse, questions
from service.api.deck.common import resource

__all__ = ["copies", "parse", "questions", "resource"]
