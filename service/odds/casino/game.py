"""What every game has: rules, and bets under those rules."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from service.odds.casino.bet import Bet, Figures
from service.odds.casino.rules import Rule


@dataclass(frozen=True)
class Game(ABC):
    """A table. A subclass's fields are its rules, and its docstring goes in the catalogue."""

    name: ClassVar[str]

    @abstractmethod
    def bets(self) -> Mapping[str, Bet]:
        """The bets on offer at this table, by name."""

    @classmethod
    def bet_names(cls) -> list[str]:
        """The bets on offer under any rules."""
        return list(cls().bets())

    @classmethod
    def rule_options(cls) -> dict[str, Rule]:
        return {field.name: field.metadata["rule"] for field in dataclasses.fields(cls)}

    def rules(self) -> dict[str, object]:
        """The rules in force, as replies show them."""
        return {name: rule.show(getattr(self, name)) for name, rule in self.rule_options().items()}

    def figures(self, bet: Bet) -> Figures:
        return bet.figures()
