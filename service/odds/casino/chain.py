"""A bet decided by spins or rolls, as a Markov chain. The exact answer solves it; a simulation plays it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

_STEPS = "steps"


@dataclass(frozen=True)
class End:
    """Returned by a step, in place of the next state, when the bet is decided."""

    result: Hashable


class Chain:
    """`step(state, event)` gives the next state or an `End`. The events are equally likely."""

    def __init__(self, events: Sequence[Any], step: Callable[[Any, Any], Hashable], start: Hashable = None):
        states, ends = {start: 0}, dict[Hashable, int]()
        queue = [start]
        self.moves: list[list[int]] = []
        """`moves[state][event]`: the next state, or `~i` for the end `ends[i]`. State 0 is the start."""
        for state in queue:
            row = []
            for event in events:
                after = step(state, event)
                if isinstance(after, End):
                    row.append(~ends.setdefault(after.result, len(ends)))
                    continue
                if after not in states:
                    states[after] = len(states)
                    queue.append(after)
                row.append(states[after])
            self.moves.append(row)
        self.ends = list(ends)

    @classmethod
    def single(cls, events: Sequence[Any], judge: Callable[[Any], Hashable]) -> Self:
        """A bet that one spin or roll decides."""
        return cls(events, lambda _, event: End(judge(event)))

    @cached_property
    def _solution(self) -> dict[int | str, Fraction]:
        """Removes the states one by one, last found first, until the start leads only to ends."""
        rows: list[dict[int | str, Fraction]] = []
        sources = defaultdict(list)
        for state, moves in enumerate(self.moves):
            rows.append({after: Fraction(ways, len(moves)) for after, ways in Counter(moves).items()})
            rows[state][_STEPS] = Fraction(1)
            for target in rows[state]:
                sources[target].append(state)
        for state in reversed(range(len(rows))):
            leaving = 1 - rows[state].pop(state, Fraction(0))
            row = rows[state] = {target: chance / leaving for target, chance in rows[state].items()}
            for source in [source for source in sources[state] if source < state]:
                arriving = rows[source].pop(state)
                for target, chance in row.items():
                    if target not in rows[source]:
                        sources[target].append(source)
                    rows[source][target] = rows[source].get(target, 0) + arriving * chance
        return rows[0]

    @cached_property
    def results(self) -> dict[Hashable, Fraction]:
        return {result: self._solution[~index] for index, result in enumerate(self.ends)}

    @property
    def mean_steps(self) -> Fraction:
        return self._solution[_STEPS]
