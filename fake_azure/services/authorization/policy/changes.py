"""The effects that change a request: modify and append."""

from typing import Any

from fake_azure.core import documents
from fake_azure.services.authorization.policy import rules
from fake_azure.services.authorization.policy.fields import (
    EACH,
    Subject,
    Unevaluable,
    alias_paths,
    member,
    tag_name,
)
from fake_azure.services.authorization.policy.in_force import Policy
from fake_azure.services.authorization.policy.operators import equals


def apply_changes(policy: Policy) -> bool:
    """Change the subject's body. False if an append meets another value, which denies the request."""
    context, details = policy.context, documents.find(policy.rule, "then.details")
    is_append = policy.effect == "append"
    steps = details if is_append else member(details, "operations")
    if not isinstance(steps, list):
        raise Unevaluable(f"the details of this {policy.effect} effect")
    for step in steps:
        if equals(context.value(member(step, "condition")), False):
            continue
        name, value = str(context.value(member(step, "field"))), context.value(member(step, "value"))
        operation = "add" if is_append else str(member(step, "operation")).lower()
        if EACH in name or operation not in ("add", "addorreplace", "remove"):
            raise Unevaluable(f"the operation '{operation}' on the field '{name}'")
        (old,) = context.select(name)
        if operation == "add" and old is not None:
            if is_append and not equals(old, value):
                return False
            continue
        new = None if operation == "remove" else value
        if new != old and _set(context.subject, name, new):
            text = f"{'removed' if new is None else 'set'} {name} for the assignment {policy.assignment.name}"
            context.call.note(rules.MODIFIES, context.subject.id, text)
    return True


def _set(subject: Subject, name: str, value: Any) -> bool:
    """False if the field belongs to another type."""
    if (tag := tag_name(name)) is not None:
        tags = documents.read(subject.body, "tags", dict) or {}
        documents.merge(tags, {tag: value})
        documents.put(subject.body, "tags", tags)
    elif name.lower() == "tags":
        documents.put(subject.body, "tags", value)
    elif path := alias_paths(name).get(subject.type.lower()):
        documents.put(subject.body, f"properties.{path}", value)
    else:
        return False
    return True
