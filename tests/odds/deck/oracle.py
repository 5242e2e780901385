"""Draw questions answered from the definition: every ordering of the deck, and of every later shuffle."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np


@cache
def _orderings(cards):
    found = sorted(set(permutations(cards)))
    return [(order, Fraction(1, len(found))) for order in found]


def shuffles(cards):
    return _orderings(tuple(sorted(cards)))


def without(cards, taken):
    return tuple((Counter(cards) - Counter(taken)).elements())


class Table(NamedTuple):
    deck: tuple
    hand: tuple = ()
    discard: tuple | None = None
    steps: tuple = ()
    """The cards of each step so far."""
    mulligans: int = 0
    shuffles: int = 0


def play_step(table, step, tags):
    """Yields (table, chance)."""
    wanted = step.get("count", 1) if "dig" in step else step.get("draw", step.get("mill"))

    def counts(card):
        return "dig" not in step or card in tags.get(step["dig"], [step["dig"]])

    def turn_over(table, seen, chance):
        if sum(map(counts, seen)) < wanted and table.deck:
            yield from turn_over(table._replace(deck=table.deck[1:]), (*seen, table.deck[0]), chance)
        elif sum(map(counts, seen)) < wanted and table.discard:
            for order, p in shuffles(table.discard):
                yield from turn_over(
                    table._replace(deck=order, discard=(), shuffles=table.shuffles + 1), seen, chance * p
                )
        else:
            kept = tuple(filter(counts, seen)) if "draw" in step or step.get("keep") else ()
            discard = None if table.discard is None else tuple(sorted(table.discard + without(seen, kept)))
            steps = (*table.steps, tuple(sorted(seen)))
            yield table._replace(hand=tuple(sorted(table.hand + kept)), discard=discard, steps=steps), chance

    return turn_over(table, (), Fraction(1))


def play(tables, steps, tags):
    for step in steps:
        before, tables = tables, defaultdict(Fraction)
        for table, chance in before.items():
            for after, p in play_step(table, step, tags):
                tables[after] += chance * p
    return tables


def chance_of(tables, event):
    return sum((chance for table, chance in tables.items() if event(table)), Fraction(0))


def opening(start, steps, tags, keep, want):
    """The tables after the first step, whose mulligan is played out. Empty if it would never end."""
    size, rule = steps[0]["draw"], steps[0]["mulligan"]

    def dealt(kept, rest, bottom=(), mulligans=0):
        hand = tuple(sorted(start.hand + kept))
        return {
            start._replace(deck=order + under, hand=hand, steps=(tuple(sorted(kept)),), mulligans=mulligans): p * q
            for order, p in shuffles(rest)
            for under, q in shuffles(bottom)
        }

    def matching(word):
        return tags.get(word, [word])

    hands = defaultdict(Fraction)
    for order, p in shuffles(start.deck):
        hands[tuple(sorted(order[:size]))] += p
    kept = {hand: keep(next(iter(dealt(hand, without(start.deck, hand))))) for hand in hands}
    p_keep = sum(p for hand, p in hands.items() if kept[hand])
    found = Counter()

    def add(tables, chance):
        found.update({table: p * chance for table, p in tables.items() if chance})

    for hand, p in hands.items():
        rest = without(start.deck, hand)
        if rule["rule"] == "redraw":
            add(dealt(hand, rest), p / p_keep if kept[hand] else 0)
        elif rule["rule"] == "replace":
            held = tuple(card for card in hand if any(card in matching(word) for word in rule["hold"]))
            for order, q in shuffles(rest):
                new = held + order[: size - len(held)]
                add(dealt(new, without(start.deck, new), mulligans=size - len(held)), p * q)
        else:
            last = size - rule["down_to"]
            for taken in range(last + 1) if kept[hand] else [last]:
                if "bottom" in rule:
                    ranked = sorted(
                        hand, key=lambda card: [*(card in matching(word) for word in rule["bottom"]), True].index(True)
                    )
                    choices = [tuple(ranked[:taken])]
                else:
                    choices = sorted(set(combinations(hand, taken)))
                options = [dealt(without(hand, under), rest, under, taken) for under in choices]
                best = max(options, key=lambda tables: chance_of(play(tables, steps[1:], tags), want))
                add(best, p * (1 - p_keep) ** taken)
    return found


def long_run(cards, hand, effects, tags):
    """Whole turns as a chain on draw piles. Its time average comes from squaring a lazy copy of the chain."""
    names, piles, moves, rewards = sorted(set(cards)), [tuple(sorted(cards))], [], []
    for pile in piles:
        tables = {Table(order, discard=without(cards, pile)): p for order, p in shuffles(pile)}
        moves.append(Counter())
        rewards.append(np.zeros(len(names) + 1))
        for table, p in play(tables, [{"draw": hand}], tags).items():
            steps = [step for word, step in effects.items() for card in table.hand if card in tags.get(word, [word])]
            for end, chance in play({table: p}, steps, tags).items():
                left = tuple(sorted(end.deck))
                piles += [left] * (left not in piles)
                moves[-1][piles.index(left)] += chance
                rewards[-1] += float(chance) * np.array([*map(end.hand.count, names), end.shuffles])
    average = (np.eye(len(piles)) + [[float(row[j]) for j in range(len(piles))] for row in moves]) / 2
    for _ in range(30):
        average = average @ average
        average /= average.sum(axis=1, keepdims=True)
    *per_hand, shuffled = average[0] @ rewards
    return dict(zip(names, per_hand, strict=True)), 1 / shuffled
