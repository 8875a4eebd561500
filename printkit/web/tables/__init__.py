"""The table-side screens that keep score."""

from flask import Blueprint

blueprint = Blueprint("tables", __name__, url_prefix="/tables")
