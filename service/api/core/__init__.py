"""The conventions of the API, built once for every route."""
