"""Random small questions. A condition is its text, with a plain Python function that means the same."""

import operator
from fractions import Fraction
from itertools import permutations

from hypothesis import strategies as st

NAMES = ["A", "B", "C", "D"]
TAGS = {"ab": ["A", "B"], "bc": ["B", "C"], "ad": ["A", "D"]}
VALUES = {"A": Fraction(1), "B": Fraction(5, 2), "C": Fraction(-1)}
SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, "!=": operator.ne, ">": operator.gt, ">=": operator.ge}

words = st.sampled_from([*NAMES, *TAGS])
effects = st.one_of(
    st.fixed_dictionaries({"draw": st.integers(1, 3)}),
    st.fixed_dictionaries({"mill": st.integers(0, 2)}),
    st.fixed_dictionaries({"dig": words, "count": st.integers(1, 2), "keep": st.booleans()}),
)


def cards_in(table, zone):
    return table.hand if not zone else table.deck if zone == "deck." else table.steps[int(zone[1])]


def fitting(table, zone, word):
    return [card for card in cards_in(table, zone) if card in TAGS.get(word, [word])]


def value(table, zone=""):
    return sum(VALUES.get(card, 0) for card in cards_in(table, zone))


@st.composite
def amounts(draw, zones):
    zone, word, form = draw(st.sampled_from(zones)), draw(words), draw(st.integers(0, 5))
    if form == 0:
        return f"{zone}value", lambda table: value(table, zone)
    if form == 1:
        return f"distinct({zone}{word})", lambda table: len(set(fitting(table, zone, word)))
    return f"{zone}{word}", lambda table: len(fitting(table, zone, word))


@st.composite
def conditions(draw, zones, depth=2):
    form = draw(st.sampled_from(["compare", "sum", "versus", "range", "slots"] + ["and", "or", "not"] * depth))
    if form in ("and", "or", "not"):
        (a, first), (b, second) = draw(conditions(zones, depth - 1)), draw(conditions(zones, depth - 1))
        if form == "not":
            return f"NOT ({a})", lambda table: not first(table)
        return f"({a}) {form} ({b})", lambda table: (all if form == "and" else any)([first(table), second(table)])
    if form == "slots":
        zone, slots = draw(st.sampled_from(zones)), draw(st.lists(words, min_size=1, max_size=3))

        def filled(table):
            ways = permutations(cards_in(table, zone), len(slots))
            return any(all(c in TAGS.get(s, [s]) for c, s in zip(way, slots, strict=True)) for way in ways)

        return f"slots({', '.join(zone + slot for slot in slots)})", filled
    (a, first), (b, second) = draw(amounts(zones)), draw(amounts(zones))
    sign, n = draw(st.sampled_from(list(SIGNS))), draw(st.integers(0, 2))
    return {
        "compare": (f"{a} {sign} {n}", lambda table: SIGNS[sign](first(table), n)),
        "sum": (f"{a} + {b} {sign} {n + 1}", lambda table: SIGNS[sign](first(table) + second(table), n + 1)),
        "versus": (f"{a} {sign} 2 * {b} - {n}", lambda table: SIGNS[sign](first(table), 2 * second(table) - n)),
        "range": (f"1 <= {a} <= {n + 1}", lambda table: 1 <= first(table) <= n + 1),
    }[form]
