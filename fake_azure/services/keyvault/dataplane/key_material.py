"""Real RSA and EC keys, derived from the seed and stored as JSON Web Keys."""

from __future__ import annotations

import base64
from typing import TYPE_CHECKING

from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.seeds import Seeds
from fake_azure.services.keyvault.dataplane.primes import is_probable_prime, next_prime

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric import ec, rsa

    PrivateKey = rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey

_CURVES = {"P-256": "secp256r1", "P-256K": "secp256k1", "P-384": "secp384r1", "P-521": "secp521r1"}
_RSA_SIZES = (2048, 3072, 4096)
_EXPONENT = 65537


def encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decode(text: str) -> bytes:
    try:
        return base64.urlsafe_b64decode(text + "==")
    except ValueError:
        raise Malformed("A value is not in base64.") from None


def generate(wanted: Document, seeds: Seeds, label: str) -> Document:
    """The key that `kty` and either `key_size` or `crv` describe."""
    kind = documents.read(wanted, "kty", str) or ""
    if kind in ("RSA", "RSA-HSM"):
        key: PrivateKey = _generate_rsa(documents.read(wanted, "key_size", int) or 2048, seeds, label)
    elif kind in ("EC", "EC-HSM"):
        curve = _curve(documents.read(wanted, "crv", str) or "P-256")
        key = _ec_key(seeds.number(1, 2**255, label), curve)
    else:
        raise Malformed(f"Invalid kty value: {kind}")
    return to_jwk(key) | {"kty": kind}


def to_jwk(key: PrivateKey) -> Document:
    from cryptography.hazmat.primitives.asymmetric import rsa

    if isinstance(key, rsa.RSAPrivateKey):
        numbers = key.private_numbers()
        parts = {"n": numbers.public_numbers.n, "e": numbers.public_numbers.e, "p": numbers.p, "q": numbers.q}
        return {"kty": "RSA", **{name: _number(part, part.bit_length()) for name, part in parts.items()}}
    curve = next((ours for ours, theirs in _CURVES.items() if theirs == key.curve.name), None)
    if curve is None:
        raise Malformed(f"Unsupported curve: {key.curve.name}")
    secret = key.private_numbers()
    parts = {"x": secret.public_numbers.x, "y": secret.public_numbers.y, "d": secret.private_value}
    return {"kty": "EC", "crv": curve, **{name: _number(part, key.key_size) for name, part in parts.items()}}


def from_jwk(jwk: Document) -> PrivateKey:
    def number(name: str) -> int:
        return int.from_bytes(decode(documents.read(jwk, name, str) or ""))

    try:
        if (documents.read(jwk, "kty", str) or "").startswith("RSA"):
            return _rsa_key(number("p"), number("q"), number("e"))
        return _ec_key(number("d"), _curve(documents.read(jwk, "crv", str) or ""))
    except (ValueError, ArithmeticError):
        raise Malformed("The key is not a valid RSA or EC private key.") from None


def parameters_of(jwk: Document) -> Document:
    """What `generate` needs to make another key like this one."""
    if "crv" in jwk:
        return {"kty": jwk["kty"], "crv": jwk["crv"], "key_size": int(jwk["crv"][2:5])}
    return {"kty": jwk["kty"], "key_size": len(decode(jwk["n"])) * 8}


def _number(value: int, bits: int) -> str:
    return encode(value.to_bytes((bits + 7) // 8))


def _generate_rsa(size: int, seeds: Seeds, label: str) -> rsa.RSAPrivateKey:
    if size not in _RSA_SIZES:
        raise Malformed(f"Invalid key size {size}. Supported sizes are 2048, 3072 and 4096.")
    return _rsa_key(_prime(size // 2, seeds, label, "p"), _prime(size // 2, seeds, label, "q"), _EXPONENT)


def _prime(bits: int, seeds: Seeds, *label: str) -> int:
    """The two top bits give the modulus its full length."""
    prime = next_prime(int.from_bytes(seeds.digest(bits // 8, *label)) | 3 << bits - 2)
    return prime if prime % _EXPONENT != 1 else _prime(bits, seeds, *label, "again")


def _rsa_key(p: int, q: int, e: int) -> rsa.RSAPrivateKey:
    from cryptography.hazmat.primitives.asymmetric import rsa

    # OpenSSL's own validation takes longer than finding the primes did.
    if not all(2**500 < factor < 2**2049 and is_probable_prime(factor) for factor in (p, q)):
        raise ValueError("not a prime of a usable size")
    d = pow(e, -1, (p - 1) * (q - 1))
    public = rsa.RSAPublicNumbers(e, p * q)
    numbers = rsa.RSAPrivateNumbers(p, q, d, d % (p - 1), d % (q - 1), pow(q, -1, p), public)
    return numbers.private_key(unsafe_skip_rsa_key_validation=True)


def _curve(name: str) -> ec.EllipticCurve:
    from cryptography.hazmat.primitives.asymmetric import ec

    known = (ec.SECP256R1(), ec.SECP256K1(), ec.SECP384R1(), ec.SECP521R1())
    for curve in known:
        if curve.name == _CURVES.get(name, name.lower()):
            return curve
    raise Malformed(f"Invalid curve: {name}")


def _ec_key(secret: int, curve: ec.EllipticCurve) -> ec.EllipticCurvePrivateKey:
    from cryptography.hazmat.primitives.asymmetric import ec

    return ec.derive_private_key(secret, curve)
