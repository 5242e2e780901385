"""Cards that a question cannot tell apart are one kind."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby

from service.odds.deck.cards import Cards
from service.odds.deck.conditions.logic import Tally, thresholds
from service.odds.deck.names import name_key
from service.odds.deck.query.question import Question

Kind = list[int]

_FEW_HANDS = 3_500


def _signatures(cards: int, tallies: Iterable[Tally], groups: Iterable[Cards]) -> list[Hashable]:
    marks: list[set[Hashable]] = [set() for _ in range(cards)]
    for index, tally in enumerate(tallies):
        for term, weight in tally.weights:
            marks[term.card].add((index, term.places, weight, term.card if term.once else None))
    for index, group in enumerate(groups):
        for card in group:
            marks[card].add(index)
    return [frozenset(mark) for mark in marks]


def _grouped(cards: Iterable[int], signatures: Sequence[Hashable]) -> list[Kind]:
    kinds = defaultdict(list)
    for card in cards:
        kinds[signatures[card]].append(card)
    return list(kinds.values())


def kinds_for(question: Question, tallies: Iterable[Tally]) -> list[Kind]:
    signatures = _signatures(len(question.pile), tallies, (step.targets for step in question.steps))
    return _grouped((card for card, count in enumerate(question.deck.counts) if count), signatures)


def opening_kinds(question: Question) -> list[Kind]:
    """The kinds that any figure of the reply tells apart, in the order in which they go to the bottom."""
    mulligan, deck = question.mulligan, question.deck
    assert mulligan
    bottom = mulligan.bottom or ()
    tallies = {part.tally for c in (question.want, question.given, mulligan.keep) for part in thresholds(c)}
    tallies |= {*question.mentioned.values(), *(question.value or ())[:1]}
    groups = [mulligan.hold, *bottom, *(step.targets for step in question.steps)]
    signatures = _signatures(len(question.pile), tallies, groups)

    def rank(card: int) -> tuple[int, str]:
        return next((i for i, group in enumerate(bottom) if card in group), len(bottom)), name_key(deck.names[card])

    cards = sorted((card for card, count in enumerate(deck.counts) if count), key=rank)
    # Ties go by name, so like cards merge only with their neighbours in that order, while that is affordable.
    runs = [list(run) for _, run in groupby(cards, signatures.__getitem__)]
    hand = min(question.steps[0].count, 100)
    if mulligan.most and math.comb(len(runs) + hand - 1, hand) <= _FEW_HANDS:
        return runs
    return _grouped(cards, signatures)
