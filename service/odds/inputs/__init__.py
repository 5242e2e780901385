"""Readers for numbers, words, cards and text as people type them."""
