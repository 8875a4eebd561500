"""The small pieces that the JSON Schema is written in. Every property gets a description."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

# A layer's value may come from a field, so any text with a brace passes here and is checked once filled.
_HAS_FIELD: Schema = {"type": "string", "pattern": r"\{"}
LAYERS: Schema = {"type": "array", "items": {"$ref": "#/$defs/layer"}}
LENGTH: Schema = {"type": ["number", "string"]}


def text(description: str) -> Schema:
    return {"type": "string", "description": description}


def words(description: str) -> Schema:
    """A text to print, which may have a form for one and for several."""
    forms = {
        "count": text('The number that picks the form, such as "players".'),
        "one": text("The text where that is 1."),
        "other": text("The text for any other number."),
    }
    return {**record(description, forms, forms), "type": ["string", "number", "object"]}


def flag(description: str) -> Schema:
    return {"type": "boolean", "description": description}


def number(description: str, whole: bool = False, **bounds: float) -> Schema:
    return {"type": "integer" if whole else "number", "description": description, **bounds}


def choice(description: str, values: Iterable[str | int]) -> Schema:
    return {"enum": list(values), "description": description}


def length(description: str) -> Schema:
    return {**LENGTH, "description": description}


def lengths(description: str, count: int) -> Schema:
    return {
        "type": "array",
        "items": LENGTH,
        "minItems": count,
        "maxItems": count,
        "description": description,
    }


def layers(description: str) -> Schema:
    return {**LAYERS, "description": description}


def or_field(schema: Schema) -> Schema:
    rules = {key: value for key, value in schema.items() if key != "description"}
    return {"description": schema["description"], "if": _HAS_FIELD, "else": rules}


def record(description: str, properties: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {
        "type": "object",
        "description": description,
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def named(description: str, each: Schema) -> Schema:
    return {"type": "object", "description": description, "additionalProperties": each}


def tagged(tag: str, common: dict[str, Schema], variants: dict[str, Schema]) -> Schema:
    """An object whose `tag` picks one of the variants. A chain of if/then gives better errors than oneOf."""
    branches: Schema = {}
    for name, variant in reversed(variants.items()):
        allowed = {**dict.fromkeys([tag, *common], True), **variant["properties"]}
        test = {"properties": {tag: {"const": name}}, "required": [tag]}
        branches = {
            "if": test,
            "then": {**variant, "properties": allowed},
            **({"else": branches} if branches else {}),
        }
    summary = " ".join(f"{name}: {variant['description']}" for name, variant in variants.items())
    return {"type": "object", "properties": {tag: choice(summary, variants), **common}, **branches}
