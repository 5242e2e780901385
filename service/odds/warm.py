"""Work done once at start-up, so that none of it lands on a request."""

from functools import cache

from service.odds.casino.catalogue import all_edges
from service.odds.redblack import band
from service.odds.redblack.table import table


@cache
def warm_up() -> None:
    table()
    band.draw_value(1, 1)
    all_edges()
