"""Work done once at start-up, so that none of it lands on a request."""

from fractions import Fraction
from functools import cache

from service.odds.casino.bankroll.endless import explore
from service.odds.casino.bankroll.outlook import outlook
from service.odds.casino.bankroll.plan import Plan
from service.odds.casino.catalogue import all_edges
from service.odds.distribution import Distribution
from service.odds.redblack import band
from service.odds.redblack.table import table


@cache
def warm_up() -> None:
    table()
    band.draw_value(1, 1)
    all_edges()
    plan = Plan(Distribution.of([(-1, 1), (1, 1)]), Fraction(2), Fraction(1), rounds=2)
    outlook(plan)
    explore(plan.walk, 1, 1)
