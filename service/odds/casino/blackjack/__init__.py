"""Blackjack, computed from the shoe. docs/blackjack.md states the strategy and the method.

A card here is its value less 1: 0 is an ace, and 9 is any ten.
"""
