"""Template expressions in a policy rule, with the functions that only a policy has."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from ipaddress import ip_address, ip_network
from typing import Any

from fake_azure.arm.reading import show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.ids import GROUP
from fake_azure.core.resource import Resource
from fake_azure.core.times import iso_time
from fake_azure.services.authorization.policy.fields import EACH, Subject, Unevaluable, member
from fake_azure.services.resources.subscriptions import describe_subscription
from fake_azure.services.resources.tags import tags_of
from fake_azure.templates.expressions import ExpressionError, Scope, evaluate
from fake_azure.templates.values import Unknown

_TAG_LOOKUP = re.compile(r"\[(resourceGroup|subscription)\(\)\.tags[.\[].*", re.IGNORECASE)
_FUNCTIONS = (
    "parameters",
    "field",
    "current",
    "resourcegroup",
    "subscription",
    "requestcontext",
    "utcnow",
    "adddays",
    "iprangecontains",
)


class _Tags(Document):
    """A scope's tags. The built-in rules count on a missing one being empty."""

    def __contains__(self, name: object) -> bool:
        return True

    def __missing__(self, name: str) -> Any:
        return next((value for key, value in self.items() if key.lower() == name.lower()), "")


@dataclass(frozen=True)
class Context:
    """All that a rule can see."""

    call: Call
    subject: Subject
    parameters: Document

    def value(self, source: Any) -> Any:
        is_lookup = isinstance(source, str) and bool(_TAG_LOOKUP.fullmatch(source))
        functions = {name: partial(self._function, name, is_lookup) for name in _FUNCTIONS}
        try:
            return evaluate(source, Scope(functions))
        except ExpressionError as error:
            raise Unevaluable(f"the expression {documents.dump(source)} ({error})") from None

    def select(self, name: str) -> list[Any]:
        values = self.subject.select(name)
        if any(isinstance(text, Unknown) for text in documents.strings(values)):
            raise Unevaluable(f"the field '{name}', which is not known yet")
        return values

    def _function(self, name: str, is_lookup: bool, *arguments: Any) -> Any:
        subject = self.subject
        match name, *arguments:
            case "parameters", str(wanted) if documents.spelling(self.parameters, wanted):
                return member(self.parameters, wanted)
            case "field", str(wanted) if EACH in wanted:
                return self.select(wanted)
            case "field" | "current", str(wanted):
                found = next(iter(self.select(wanted)), None)
                return "" if found is None else found
            case ("current",) if subject.counted:
                return list(subject.counted.values())[-1]
            case ("resourcegroup" | "subscription",):
                scope = self._group() if name == "resourcegroup" else self._subscription()
                tags = member(scope, "tags") or {}
                return {**scope, "tags": _Tags(tags) if is_lookup else tags}
            case ("requestcontext",):
                return {"apiVersion": subject.api_version}
            case ("utcnow",):
                return iso_time(self.call.now)
            case "adddays", str(moment), int(days):
                return _add_days(moment, days)
            case "iprangecontains", str(outer), str(inner):
                return _range_contains(outer, inner)
        raise ExpressionError(f"'{name}' cannot take {documents.dump(arguments)}")

    def _group(self) -> Document:
        subject = self.subject
        if subject.id.is_a(GROUP):
            return {**subject.body, "id": subject.id.text, "name": subject.id.name}
        group = self.call.store.get(subject.id.group) if subject.id.group else None
        if group is None:
            raise ExpressionError("the resource is in no resource group")
        return show(self.call, group)

    def _subscription(self) -> Document:
        subscription = self.subject.id.subscription
        if subscription is None:
            raise ExpressionError("the resource is in no subscription")
        tags = tags_of(self.call, Resource(subscription))
        return {**describe_subscription(self.call, subscription.name), "tags": tags}


def _add_days(moment: str, days: int) -> str:
    try:
        return iso_time(datetime.fromisoformat(moment) + timedelta(days=days))
    except (ValueError, OverflowError) as error:
        raise ExpressionError(str(error)) from None


def _range_contains(outer: str, inner: str) -> bool:
    try:
        (low, high), (first, last) = _bounds(outer), _bounds(inner)
        return bool(low <= first and last <= high)
    except (ValueError, TypeError) as error:
        raise ExpressionError(str(error)) from None


def _bounds(text: str) -> tuple[Any, Any]:
    first, dash, last = text.partition("-")
    if dash:
        return ip_address(first), ip_address(last)
    network = ip_network(text, strict=False)
    return network[0], network[-1]
