"""The condition language: its grammar, and its meaning as thresholds on tallies of cards."""
