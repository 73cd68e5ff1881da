"""Boils an error down to what stays the same from one version, and one run, to the next."""

import re
from collections.abc import Iterable

from azure_harness.text.wording import one_line

# Errors whose wording has changed between releases of Terraform or the provider.
_KNOWN = {
    "needs to be imported": r"needs to be imported",
    "the group still contains resources": r"Resource Group still contains Resources",
    "inconsistent result after apply": r"produced inconsistent result",
    "inconsistent final plan": r"produced inconsistent final plan",
    "the provider crashed": r"Plugin did not respond|plugin crashed|transport is closing|Request cancelled",
    "the deadline passed": r"context deadline exceeded|timeout while waiting for state",
    "a provisioner failed": r"provisioner error|Error running command",
    "the state is locked": r"Error (acquiring|locking) (the )?state",
    "prevent_destroy forbids it": r"Instance cannot be destroyed",
    "a dependency cycle": r"^Error: Cycle:",
}
_AZURE_CODE = re.compile(r'Code[=:] ?\\?"([A-Za-z]\w+)|with error: ([A-Z]\w+):|"code": ?"([A-Za-z]\w+)"')
_PLACE = re.compile(r"(?: with \S+,)? on [^<>:,]+? line \d+.*| with the provider.*")
_ID = re.compile(r"/subscriptions/[^\s\"'`,)]*|https?://[^\s\"'`,)]*")
_GUID_OR_TIME = re.compile(r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\d{4}-\d\d-\d\dT[\d:.]+Z?", re.I)
_PARTICULAR = re.compile(r'"[^"]*"|\([^()]*\)|`|\d+')


def gist_of_error(error: str) -> str:
    """Go wraps a cause in ever more context, and each release wraps differently. The cause comes last."""
    for gist, pattern in _KNOWN.items():
        if re.search(pattern, error):
            return gist
    if code := _AZURE_CODE.search(error):
        return next(filter(None, code.groups()))
    said = _PARTICULAR.sub("", _ID.sub("", _GUID_OR_TIME.sub("", without_place(error))))
    sentence = re.split(r"\. +(?=[A-Z])", said)[0]
    causes = [words for part in sentence.split(": ") if (words := re.findall(r"[a-z_]+", part.lower()))]
    return " ".join(word for word in (causes[-1] if causes else ()) if word != "error")


def without_place(error: str) -> str:
    return _PLACE.sub("", error).removeprefix("Error: ")


def without_particulars(text: str, random_values: Iterable[str]) -> str:
    """Counts and the configuration's own names stay, for a different one is a different behaviour."""
    for value in sorted(random_values, key=len, reverse=True):
        text = re.sub(re.escape(value), "*", text, flags=re.IGNORECASE)
    return one_line(_GUID_OR_TIME.sub("*", text))
