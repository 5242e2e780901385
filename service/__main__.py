"""`python -m service` is the `odds` command."""

from service.cli import main

main()
