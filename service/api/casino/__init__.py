"""Routes of the casino. Importing a module registers its routes."""

from service.api.casino import edges
from service.api.casino.common import resource

__all__ = ["edges", "resource"]
