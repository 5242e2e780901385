"""The red/black stopping game: black wins 1, red loses 1, and the player may stop at any time.

`black` and `red` always count the cards still in the deck.
"""
