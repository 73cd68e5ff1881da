"""The text that a shared access signature signs, which grew with each version of the service."""

from collections.abc import Mapping

DELEGATION_TERMS = ("skoid", "sktid", "skt", "ske", "sks", "skv")
RESPONSE_HEADERS = ("rscc", "rscd", "rsce", "rscl", "rsct")
_SIGNED_SINCE = {
    "sr": "2018-11-09",
    "snapshot": "2018-11-09",
    "saoid": "2020-02-10",
    "suoid": "2020-02-10",
    "scid": "2020-02-10",
    "ses": "2020-12-06",
    "skdutid": "2025-07-05",
    "sduoid": "2025-07-05",
    "srh": "2026-04-06",
    "srq": "2026-04-06",
}


def account_text(account: str, token: Mapping[str, str]) -> str:
    values = _values(token, "sp", "ss", "srt", "st", "se", "sip", "spr", "sv", "ses")
    return "\n".join([account, *values, ""])


def service_text(resource: str, token: Mapping[str, str]) -> str:
    """`resource` is `/SERVICE/ACCOUNT/CONTAINER`, and then the blob's name if the token is for one."""
    is_delegated = "skoid" in token
    signer = (*DELEGATION_TERMS, "saoid", "suoid", "scid", "skdutid", "sduoid") if is_delegated else ("si",)
    names = [*signer, "sip", "spr", "sv"]
    if resource.startswith("/blob/"):
        names += ["sr", "snapshot", "ses", *(("srh", "srq") if is_delegated else ()), *RESPONSE_HEADERS]
    elif resource.startswith("/file/"):
        names += RESPONSE_HEADERS
    signed = {**{name: token.get(name, "") for name in names}, "sv": token.get("sv", "")}
    if token.get("sr") != "bs":
        signed["snapshot"] = ""
    return "\n".join([*_values(token, "sp", "st", "se"), resource, *_values(signed, *names)])


def _values(token: Mapping[str, str], *names: str) -> list[str]:
    return [token.get(name, "") for name in names if token.get("sv", "") >= _SIGNED_SINCE.get(name, "")]
