"""Routes of simulation jobs."""

from service.api.simulations.routes import resource

__all__ = ["resource"]
