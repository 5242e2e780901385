# openapi-python-client generate --path openapi.yaml --config deploy/openapi-python-client.yaml
# The generator knows neither plain-text bodies, as POST /deck/parse takes, nor YAML replies.
content_type_overrides:
  text/plain: application/octet-stream
  application/yaml: text/yaml
