"""Our schemas, with each `$ref` replaced by what it refers to."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache, reduce
from operator import getitem
from typing import Any

from cardsdb.base.bundled import bundled_schema

Schema = Mapping[str, Any]


@cache
def linked_schema(name: str) -> Schema:
    root = deepcopy(bundled_schema(name))
    parts = [root]
    for part in parts:
        for key, value in part.items():
            if isinstance(value, dict) and "$ref" not in value:
                parts.append(value)
            while isinstance(part[key], dict) and "$ref" in part[key]:
                part[key] = reduce(getitem, part[key]["$ref"].split("/")[1:], root)
    return root


def definition(name: str, schema: str = "cards") -> Schema:
    found: Schema = linked_schema(schema)["$defs"][name]
    return found


def forms(schema: Schema) -> tuple[Schema, ...]:
    """The forms that a value may take: an `if` in our schemas tells two apart by JSON type."""
    return (schema["then"], schema["else"]) if "if" in schema else (schema,)
