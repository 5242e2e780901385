"""The banded solver against a compiled sweep of the whole table."""

import numba
import numpy as np

from benchmarks.measure import best_time, on_core, report, report_ratio
from service.odds.redblack import band


@numba.njit(fastmath=True)
def _diagonal(cells, highest, left):
    for i in range(cells.size - 1):
        black = np.float64(np.int32(highest - i))
        cells[i] = max(cells[i] + black * (1 / left) * (cells[i + 1] - cells[i]), left - 2 * black)


@numba.njit
def full_sweep(each):
    """Vectorised and in place, like the solver. `cells[i]` has `each - i` black cards."""
    cells = np.zeros(each + 2)
    for left in range(1, 2 * each + 1):
        highest, lowest = min(left, each), max(0, left - each)
        _diagonal(cells[each - highest : each - lowest + 2], highest, left)
    return cells[0]


def run():
    with on_core(0):
        assert abs(full_sweep(2000) - band.draw_value(2000, 2000)) < 1e-9
        full = best_time(lambda: full_sweep(100_000), 2)
        banded = best_time(lambda: band.draw_value(100_000, 100_000))
        report_ratio("Red/black, 100,000 of each", full / banded, 40, f"{banded * 1000:.0f} ms against {full:.2f} s")
        report("Red/black, 1,000,000 of each", f"{best_time(lambda: band.draw_value(10**6, 10**6), 2):.2f} s")
