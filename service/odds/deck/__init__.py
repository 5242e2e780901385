"""Draws from a shuffled deck, for any card game."""
