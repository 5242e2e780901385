"""The odds service: exact answers to odds questions, over HTTP."""

__version__ = "1.0.0"
