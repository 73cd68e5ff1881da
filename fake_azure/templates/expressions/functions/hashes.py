"""Deterministic names, which must equal Azure's bit for bit."""

import base64
import struct
import uuid

from fake_azure.templates.expressions.budget import shared_budget
from fake_azure.templates.expressions.signatures import Family
from fake_azure.templates.expressions.values import to_utf8

_GUID_NAMESPACE = uuid.UUID("11fb06fb-712d-4ddd-98c7-e71bbd588830")
_MASK = 0xFFFFFFFF
_P, _Q = 0x239B961B, 0xAB0E9789

function = Family()


@function("guid")
def guid(first: str, *rest: str) -> str:
    return str(uuid.uuid5(_GUID_NAMESPACE, _joined(first, *rest).decode()))


@function("uniqueString")
def unique_string(first: str, *rest: str) -> str:
    data = _joined(first, *rest)
    with shared_budget() as budget:
        budget.spend(len(data) // 8)
    return base64.b32encode(_hash(data).to_bytes(8)).decode().rstrip("=").lower()


def _joined(*parts: str) -> bytes:
    return to_utf8("-".join(parts))


def _hash(data: bytes) -> int:
    """A relative of MurmurHash3 with two 32-bit lanes. It is not the MurmurHash64 of stock libraries."""
    a = b = 0
    *blocks, tail = struct.iter_unpack("<II", data + bytes(8 - len(data) % 8))
    for low, high in blocks:
        a = ((_rotate(a ^ _scramble(low, _P, 15, _Q), 19) + b) * 5 + 0x561CCD1B) & _MASK
        b = ((_rotate(b ^ _scramble(high, _Q, 17, _P), 13) + a) * 5 + 0x0BCAA747) & _MASK
    a ^= _scramble(tail[0], _P, 15, _Q) ^ len(data)
    b ^= _scramble(tail[1], _Q, 17, _P) ^ len(data)
    a, b = _mix(*map(_avalanche, _mix(a, b)))
    return b << 32 | a


def _rotate(word: int, bits: int) -> int:
    return (word << bits | word >> (32 - bits)) & _MASK


def _scramble(word: int, before: int, bits: int, after: int) -> int:
    return _rotate(word * before & _MASK, bits) * after & _MASK


def _mix(a: int, b: int) -> tuple[int, int]:
    return (a + b) & _MASK, (a + 2 * b) & _MASK


def _avalanche(word: int) -> int:
    word = (word ^ word >> 16) * 0x85EBCA6B & _MASK
    word = (word ^ word >> 13) * 0xC2B2AE35 & _MASK
    return word ^ word >> 16
