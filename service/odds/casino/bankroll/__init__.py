"""What repeated bets do to a bankroll: computed, never sampled."""
