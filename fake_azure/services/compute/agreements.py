"""The terms of a marketplace image, which are accepted at one URL and cancelled at another."""

from fake_azure.arm.reading import require, show
from fake_azure.arm.writing import amend
from fake_azure.core.call import Call
from fake_azure.core.hooks import route
from fake_azure.core.ids import split_path
from fake_azure.core.messages import Response, json_response

_PROVIDER = "/subscriptions/{subscription}/providers/Microsoft.MarketplaceOrdering"
_PLAN = "{publisher}/offers/{offer}/plans/{plan}"
_TERMS = f"{_PROVIDER}/offerTypes/virtualmachine/publishers/{_PLAN}/agreements/current"


@route("POST", f"{_PROVIDER}/agreements/{_PLAN}/cancel")
def cancel(call: Call, **names: str) -> Response:
    terms = require(call, split_path(_TERMS.format(**names))[0])
    return json_response(show(call, amend(call, terms, {"properties": {"accepted": False}})))
