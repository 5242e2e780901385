"""Draws per turn over endless reshuffles."""
