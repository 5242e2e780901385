"""The application factory."""

from flask import Flask
from flask_swagger_ui import get_swaggerui_blueprint

from service.api import casino, deck, explorer, operations, redblack, simulations
from service.api.core import problems
from service.api.core.cache import ReplyCache
from service.api.core.resource import AnyCase
from service.api.simulations.desk import Desk
from service.odds.warm import warm_up
from service.settings import Settings

QUERIES = (redblack.resource, casino.resource, deck.resource)
RESOURCES = (*QUERIES, simulations.resource, operations.resource)


def create_app(settings: Settings | None = None) -> Flask:
    """Ready to answer on return: the tables are built and the solvers compiled."""
    settings = settings or Settings.from_environment()
    warm_up()
    app = Flask(__name__, static_folder=None)
    # Werkzeug would otherwise answer a stray slash with a redirect page.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    app.url_map.converters["any_case"] = AnyCase
    problems.install(app)
    app.extensions["desk"] = desk = Desk(settings)
    desk.open()
    for resource in RESOURCES:
        app.register_blueprint(resource)
    app.register_blueprint(explorer.blueprint)
    swagger = {"app_name": "Odds service", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", swagger))
    prefixes = tuple(resource.prefix for resource in QUERIES)
    app.wsgi_app = ReplyCache(app.wsgi_app, prefixes, settings.cache_megabytes << 20)  # type: ignore[method-assign]
    return app
