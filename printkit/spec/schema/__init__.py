"""The JSON Schema of the spec format."""
