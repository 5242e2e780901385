from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from service.odds.deck.draw import draw
from service.odds.deck.pile import Pile


@given(st.data(), st.integers(1, 7), st.booleans())
def test_matches_every_hand(data, size, replacement):
    copies, draws = data.draw(st.integers(0, size)), data.draw(st.integers(0, min(size, 5)))
    least = data.draw(st.integers(0, 4))
    most = data.draw(st.none() | st.integers(least, 6))

    def chance(n):
        hands = list(product(range(size), repeat=n) if replacement else combinations(range(size), n))
        counts = [sum(card < copies for card in hand) for hand in hands]
        return Fraction(sum(least <= count <= (n if most is None else most) for count in counts), len(hands))

    result = draw(Pile(size, copies, replacement), draws, least, most, exact=True)
    assert result.probability == chance(draws)
    assert result.by_draw == [chance(n) for n in range(1, draws + 1)]
    assert sum(count * p for count, p in enumerate(result.distribution)) == result.mean


@pytest.mark.parametrize(
    ("size", "copies", "draws", "least", "most"),
    [(100_000, 50_000, 50_000, 25_000, 25_100), (100_000, 4, 100_000, 2, 3), (5000, 4000, 900, 0, 600)],
)
def test_large_decks_match_scipy(size, copies, draws, least, most):
    result = draw(Pile(size, copies), draws, least, most)
    for n in np.linspace(1, draws, 9, dtype=int):
        expected = stats.hypergeom(size, copies, n).pmf(np.arange(least, most + 1)).sum()
        assert result.by_draw[n - 1] == pytest.approx(expected, rel=1e-9, abs=1e-300)


def test_a_large_endless_deck_matches_scipy():
    result = draw(Pile(60, 4, replacement=True), 50_000, 3400, None)
    assert result.probability == pytest.approx(stats.binom(50_000, 4 / 60).sf(3399), rel=1e-10)
