"""Finds primes for RSA keys. OpenSSL's search cannot be seeded."""

from functools import cache, lru_cache
from itertools import compress, count
from math import isqrt

_SIEVED_BELOW = 2**16
_WINDOW = 4096


@lru_cache(maxsize=256)
def next_prime(number: int) -> int:
    """The first prime above a large number. The costly test is kept for what has no small factor."""
    candidates = (each for start in count(number + 1, _WINDOW) for each in _without_small_factors(start))
    return next(filter(is_probable_prime, candidates))


@lru_cache(maxsize=256)
def is_probable_prime(number: int) -> bool:
    """The strong test to base 2, which no composite of this size passes by chance."""
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    power = pow(2, (number - 1) >> twos, number)
    if power == 1:
        return True
    for _ in range(twos):
        if power == number - 1:
            return True
        power = power * power % number
    return False


def _without_small_factors(start: int) -> list[int]:
    is_left = bytearray([1]) * _WINDOW
    for prime in _small_primes():
        _strike(is_left, -start % prime, prime)
    return list(compress(count(start), is_left))


@cache
def _small_primes() -> list[int]:
    is_prime = bytearray([1]) * _SIEVED_BELOW
    for factor in range(2, isqrt(_SIEVED_BELOW) + 1):
        _strike(is_prime, factor * factor, factor)
    return list(compress(count(2), is_prime[2:]))


def _strike(marks: bytearray, first: int, step: int) -> None:
    marks[first::step] = bytes(len(range(first, len(marks), step)))
