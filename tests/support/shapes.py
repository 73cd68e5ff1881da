"""Compares JSON documents by their keys and types."""


def shape(value, path=""):
    """Each key's path, with the type of its value. The keys of a query are no part of the format."""
    if isinstance(value, dict) and not path.endswith(".query"):
        return {each for key, inner in value.items() for each in shape(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {each for inner in value for each in shape(inner, f"{path}[]")}
    return {(path, "number" if type(value) in (int, float) else type(value).__name__)}
