"""The body that a resource is sent with, which for a nested deployment depends on its evaluation scope."""

from fake_azure.core import documents
from fake_azure.core.documents import Document, member
from fake_azure.templates.instances import DEPLOYMENT, Instance

# These steer the deployment, and no provider sees them.
_DIRECTIVES = frozenset(
    name.lower()
    for name in (
        *("type", "name", "apiVersion", "condition", "copy", "dependsOn", "resources", "existing"),
        *("comments", "metadata", "scope", "resourceGroup", "subscriptionId", "@options"),
    )
)


def inline_template(instance: Instance) -> Document | None:
    """The template that a nested deployment spells out in place."""
    properties = member(instance.declaration.body, "properties")
    template = member(properties, "template") if isinstance(properties, dict) else None
    return template if instance.id.is_a(DEPLOYMENT) and isinstance(template, dict) else None


def has_inner_scope(instance: Instance) -> bool:
    """Whether a nested template evaluates its own expressions. It does by default among symbolic names."""
    options = documents.read(instance.declaration.body, "properties.expressionEvaluationOptions", dict) or {}
    scope = instance.evaluator.typed(options, "scope", str)
    return scope.lower() == "inner" if scope else instance.declaration.symbol is not None


def _without_directives(body: Document) -> Document:
    return {name: value for name, value in body.items() if name.lower() not in _DIRECTIVES}


def own_part(instance: Instance) -> Document:
    """The body, less any inline template."""
    body = _without_directives(instance.declaration.body)
    if inline_template(instance) is not None:
        documents.put(body, "properties", dict(documents.find(body, "properties")))
        documents.pop(body, "properties.template")
    return body


def evaluated_part(instance: Instance) -> list[Document]:
    """All that the instance's own template evaluates for it."""
    template = inline_template(instance)
    if template is None or has_inner_scope(instance):
        return [own_part(instance)]
    return [own_part(instance), {name: member(template, name) for name in ("resources", "outputs")}]
