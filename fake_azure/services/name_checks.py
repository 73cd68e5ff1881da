"""Judges a name before anything is written under it."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.errors import Refusal
from fake_azure.core.hooks import Write
from fake_azure.core.ids import TENANT, ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Moment


def asked_name(call: Call) -> str:
    return documents.read(call.body, "name", str) or ""


def name_refusal(call: Call, resource_id: ResourceId, rule: str) -> Refusal | None:
    """What a rule on names would answer to this one. It must be the first of its type's rules."""
    try:
        call.settings.rules.apply(Moment.VALIDATE, call, Write(Resource(resource_id), None, {}))
    except Refusal as refusal:
        return refusal if refusal.rule == rule else None
    return None


def availability(call: Call, resource_type: str, form: str, invalid: str, taken_by: str | None) -> Response:
    """The answer to `checkNameAvailability`. `invalid` is its reason when the rule `form` refuses."""
    name = asked_name(call)
    if refusal := name_refusal(call, TENANT.below(resource_type, name), form):
        return _unavailable(invalid, refusal)
    if taken_by and call.enforces(taken_by):
        return _unavailable("AlreadyExists", call.rule(taken_by).refusal(name=name))
    return json_response({"nameAvailable": True})


def _unavailable(reason: str, refusal: Refusal) -> Response:
    return json_response({"nameAvailable": False, "reason": reason, "message": refusal.message})
