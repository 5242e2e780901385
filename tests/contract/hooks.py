"""Loaded by schemathesis: keeps its requests cheap, helps them past validation, and notes which were answered."""

import os
import zlib

import schemathesis

LARGEST = 60


def small(value):
    """Numbers from the middle range are accepted and slow. Huge ones stay, as they are refused at once."""
    if isinstance(value, dict):
        return {name: small(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [small(inner) for inner in value]
    if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 16:
        return str(small(int(value)))
    return value % LARGEST if isinstance(value, int | float) and LARGEST < value <= 10**15 else value


def near_example(example, generated, choice):
    """A random request is nearly always refused, which tests no reply but the problem."""
    if not isinstance(generated, dict) or not generated:
        return example
    name = sorted(generated)[choice % len(generated)]
    return example | {name: generated[name]}


@schemathesis.hook
def map_case(context, case):
    choice, untouched = divmod(zlib.crc32(ascii((case.path_parameters, case.query, case.body)).encode()), 3)
    if untouched == 0:
        return case
    operation = case.operation.definition.raw
    examples = {"path": {}, "query": {}}
    for parameter in operation.get("parameters", []):
        if "example" in parameter:
            examples[parameter["in"]][parameter["name"]] = parameter["example"]
    if "{job_id}" in case.path:
        examples["path"]["job_id"] = os.environ["JOB_TO_DELETE" if case.method == "DELETE" else "JOB_TO_KEEP"]
    case.path_parameters = case.path_parameters | examples["path"]
    case.query = near_example(examples["query"], case.query, choice)
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        case.body = near_example(body["example"], case.body, choice)
    return case


@schemathesis.hook
def before_call(context, case, kwargs):
    case.query, case.body = small(case.query), small(case.body)
    if case.query and "wait" in case.query:
        case.query["wait"] = 0


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code < 300:
        with open(os.environ["ANSWERED"], "a") as answered:
            print(case.operation.definition.raw["operationId"], file=answered)
