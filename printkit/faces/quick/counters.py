"""A standee as a flat counter."""

from dataclasses import fields

from printkit.spec.components import Component, Flat, Standee


def counter(standee: Standee) -> Flat:
    """It has the standee's front and back."""
    common = {each.name: getattr(standee, each.name) for each in fields(Component)}
    return Flat(**{**common, "kind": "token"}, back=standee.back, shape=None, radius=None, keep_shape=False)
