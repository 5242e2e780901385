"""Casino bets, played with real spins, rolls and cards."""
