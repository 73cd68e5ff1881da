"""The home folder that confined programs get in place of the user's."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from azure_harness.paths import write_inside

_LOGIN = ("azureProfile.json", "service_principal_entries.json", "msal_token_cache.json", "versionCheck.json")
# The keys are the same in every run, since another key would replace a machine. They guard nothing.
_SEED = hashlib.shake_256(b"fakeazure's throwaway key").digest(256)
_STEPS_TO_PRIMES = (194, 451)  # from each half of the seed
_EXPONENT = 65537


def add_ssh_keys(home: Path) -> None:
    names = [f".ssh/id_{kind}{suffix}" for kind in ("rsa", "ed25519") for suffix in ("", ".pub")]
    if all(os.path.lexists(home / name) for name in names):
        return
    for name, content in zip(names, _keys(), strict=True):
        if not os.path.lexists(home / name):
            write_inside(home, home / name, content)


def share_login(azure_config: Path, home: Path) -> Path:
    """Returns az's folder in `home`. It is a copy, since an unconfined az runs what it finds in its own."""
    for name in _LOGIN:
        with suppress(FileNotFoundError):
            write_inside(home, home / ".azure" / name, (azure_config / name).read_bytes())
    return home / ".azure"


def _keys() -> list[bytes]:
    from cryptography.hazmat.primitives import serialization as forms
    from cryptography.hazmat.primitives.asymmetric import ed25519, rsa

    halves = (int.from_bytes(half) | 3 << 1022 for half in (_SEED[:128], _SEED[128:]))
    p, q = (half + step for half, step in zip(halves, _STEPS_TO_PRIMES, strict=True))
    d = pow(_EXPONENT, -1, (p - 1) * (q - 1))
    public = rsa.RSAPublicNumbers(_EXPONENT, p * q)
    numbers = rsa.RSAPrivateNumbers(p, q, d, d % (p - 1), d % (q - 1), pow(q, -1, p), public)
    return [
        content
        for key in (
            numbers.private_key(unsafe_skip_rsa_key_validation=True),
            ed25519.Ed25519PrivateKey.from_private_bytes(_SEED[:32]),
        )
        for content in (
            key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.OpenSSH, forms.NoEncryption()),
            key.public_key().public_bytes(forms.Encoding.OpenSSH, forms.PublicFormat.OpenSSH) + b"\n",
        )
    ]
