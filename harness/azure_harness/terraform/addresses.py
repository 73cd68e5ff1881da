"""Terraform's addresses of resources, as text."""

import re

_INDEX = re.compile(r'\[(?:"(?:[^"\\]|\\.)*"|\d+)\]| \(deposed object \w+\)')


def without_indexes(address: str) -> str:
    """The block that an instance comes from."""
    return _INDEX.sub("", address)


def deposed(address: str, key: str | None) -> str:
    """With a key, the address of an old object that a replacement has yet to destroy."""
    return f"{address} (deposed object {key})" if key else address


def is_deposed(address: str) -> bool:
    return address.endswith(")")
