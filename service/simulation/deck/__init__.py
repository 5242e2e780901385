"""Decks, dealt one card at a time."""
