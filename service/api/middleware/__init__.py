"""WSGI layers outside Flask, so that they hold for cached replies too. A request meets observer, gate, cache."""
