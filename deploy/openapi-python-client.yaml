# openapi-python-client generate --path openapi.yaml --config deploy/openapi-python-client.yaml
# The generator has no plain-text bodies, and would leave out POST /deck/parse.
content_type_overrides:
  text/plain: application/octet-stream
