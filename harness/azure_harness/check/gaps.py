"""Finds the request by which the fake, and not the module, caused an error."""

import re
from collections.abc import Sequence

from azure_harness.text.wording import name_of
from fake_azure import Exchange

_NOT_IMPLEMENTED = re.compile(r"Not ?Implemented|(?:[Ss]tatus|[Cc]ode|error)\W{1,3}501\b")
_IN_EVERY_PATH = {"subscription", "provider", "location", "resourcegroup"}


def unanswered_for(error: str, refusals: Sequence[Exchange]) -> list[Exchange]:
    """The 501s that it may be about. A provisioner, and each provider, words one in its own way."""
    gaps = [each for each in refusals if each.not_modelled]
    answering = {"management.azure.com", *(each.host for each in refusals if not each.not_modelled)}
    return (
        [each for each in gaps if f"{each.host}{each.path}" in error]
        or [each for each in gaps if _NOT_IMPLEMENTED.search(error)]
        or [each for each in gaps if each.host in error and each.host not in answering]
        # A client that trusts only its own authority, as a cluster's does, stops at the handshake.
        or [each for each in gaps if each.method == "CONNECT" and "x509" in error]
    )


def sample_searched_by(error: str, exchanges: Sequence[Exchange]) -> Exchange | None:
    """For an error that says that something is absent: the look-up, if the fake has only some of Azure's."""
    samples = [each for each in exchanges if each.is_sample]
    letters = re.sub(r"[\W_]", "", error).lower()
    missed = (each for each in samples if each.status == 404 and name_of(each.path).lower() in error.lower())
    listed = (each for each in samples if each.status == 200 and any(map(letters.__contains__, _nouns(each))))
    return next(missed, None) or next(listed, None)


def _nouns(listing: Exchange) -> set[str]:
    collections = (each.lower() for each in listing.path.split("/") if each.endswith("s") and "." not in each)
    return {each.removesuffix("s") for each in collections} - _IN_EVERY_PATH
