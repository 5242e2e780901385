"""Seeded simulations that play each game out: (question, seed, chunk) gives a tally, and tallies merge."""
