"""Routes of the casino. Importing a module registers its routes."""

from service.api.casino import bankroll, edges, own_bets
from service.api.casino.common import resource

__all__ = ["bankroll", "edges", "own_bets", "resource"]
