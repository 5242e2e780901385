"""The `odds` command."""

import os

import click

import service
from service.settings import PREFIX, SettingError, Settings


def _settings(**flags: object) -> Settings:
    """Flags outrank the environment."""
    os.environ.update({PREFIX + name.upper(): str(value) for name, value in flags.items() if value is not None})
    try:
        return Settings.from_environment()
    except SettingError as error:
        raise click.ClickException(str(error)) from error


@click.group()
@click.version_option(service.__version__)
def main() -> None:
    """Exact answers to odds questions, over HTTP."""


@main.command()
@click.option("--bind", metavar="HOST:PORT", help="Where to listen.  [default: 127.0.0.1:8000]")
@click.option("--web-workers", type=int, help="Processes that answer requests.  [default: 2]")
def serve(**flags: object) -> None:
    """Start the service."""
    from service.server import Server

    Server(_settings(**flags)).run()


@main.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from service.api.core import spec
    from service.app import RESOURCES

    click.echo(spec.as_yaml(spec.build(RESOURCES)), nl=False)
