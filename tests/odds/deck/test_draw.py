from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from service.odds.deck.dig import dig
from service.odds.deck.draw import draw
from service.odds.deck.needed import needed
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


@given(st.data(), st.integers(1, 8))
def test_a_dig_matches_every_ordering(data, size):
    copies = data.draw(st.integers(1, size))
    count = data.draw(st.integers(1, copies))
    places = list(combinations(range(1, size + 1), copies))
    ends = [at[count - 1] for at in places]
    found = dig(Pile(size, copies), count, exact=True)
    assert found.distribution == [Fraction(ends.count(n), len(ends)) for n in range(count, max(ends) + 1)]
    assert found.mean_revealed == Fraction(sum(ends), len(ends))
    assert found.p_next == Fraction(sum(at[count - 1] + 1 in at for at in places), len(places))


@pytest.mark.parametrize(("size", "copies", "count"), [(9, 3, 1), (60, 4, 30), (100_000, 1, 1)])
def test_an_endless_dig_matches_scipy(size, copies, count):
    found, law = dig(Pile(size, copies, replacement=True), count), stats.nbinom(count, copies / size)
    assert np.allclose(np.array(found.distribution, float), law.pmf(range(len(found.distribution))), 1e-9, 0)
    assert float(found.p_longer) == pytest.approx(law.sf(len(found.distribution) - 1), rel=1e-8)


@given(st.integers(1, 12), st.integers(1, 3), st.fractions(0, 1, max_denominator=12))
def test_needed_is_the_fewest(known, at_least, target):
    assume(known >= at_least)
    copies = min(n for n in range(13) if draw(Pile(12, n), known, at_least, None, True).probability >= target)
    draws = min(n for n in range(13) if draw(Pile(12, known), n, at_least, None, True).probability >= target)
    assert needed(12, None, known, at_least, target)[:2] == (copies, known)
    assert needed(12, known, None, at_least, target)[:2] == (known, draws)
