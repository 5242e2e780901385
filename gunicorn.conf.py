"""gunicorn reads this file by itself, so `gunicorn wsgi:app` runs with the settings of `odds serve`."""

from service.server import gunicorn_options
from service.settings import Settings

globals().update(gunicorn_options(Settings.from_environment()))
