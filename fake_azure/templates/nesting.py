"""The body that a resource is sent with, which for a nested deployment depends on its evaluation scope."""

from collections.abc import Iterator

from fake_azure.core import documents
from fake_azure.core.documents import Document, member
from fake_azure.templates.errors import NotYetKnown
from fake_azure.templates.instances import DEPLOYMENT, Instance
from fake_azure.templates.model import MAX_RESOURCES, Declaration, Template, check_count
from fake_azure.templates.values import Evaluator, Unknown, escaped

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


# A nested template with outer scope: its parent evaluates it, and deploys what comes out.


def flattened(document: Document, evaluator: Evaluator) -> Document | Unknown:
    """The template with no expression or loop left in its resources and outputs."""
    template = Template(document)
    flat = {name: value for name, value in document.items() if name.lower() not in ("variables", "functions")}
    try:
        documents.put(flat, "resources", _resources(template.resources, evaluator))
        if template.outputs:
            documents.put(flat, "outputs", dict(_outputs(template, evaluator)))
    except NotYetKnown:
        return Unknown("[template]")
    return flat


def _resources(declarations: list[Declaration], evaluator: Evaluator) -> list[Document]:
    resources: list[Document] = []
    loops: dict[str, list[str]] = {}
    for declaration in declarations:
        loop = documents.read(declaration.body, "copy", dict)
        name = evaluator.typed(loop or {}, "name", str) or declaration.symbol or ""
        turns = [evaluator] if loop is None else evaluator.iterations(loop, name)
        check_count("resources", len(resources) + len(turns), MAX_RESOURCES)
        made = [_resource(declaration, each) for each in turns]
        loops[name.lower()] = [f"{member(one, 'type')}/{member(one, 'name')}" for one in made]
        resources += made
    for resource in resources:
        names = documents.strings(member(resource, "dependsOn"))
        documents.put(
            resource, "dependsOn", [one for name in names for one in loops.get(name.lower(), [name])]
        )
    return resources


def _resource(declaration: Declaration, evaluator: Evaluator) -> Document:
    source = {
        name: value for name, value in declaration.body.items() if name.lower() not in ("copy", "resources")
    }
    nested = None
    if evaluator.typed(source, "condition", bool) is False:
        documents.pop(source, "properties")
    elif str(member(source, "type")).lower() == DEPLOYMENT.lower():
        properties = member(source, "properties")
        if isinstance(properties, dict) and isinstance(member(properties, "template"), dict):
            documents.put(source, "properties", dict(properties))
            nested = documents.pop(source, "properties.template")
    resource: Document = escaped(evaluator.value(source))
    if nested is not None:
        is_inner = (
            str(documents.find(resource, "properties.expressionEvaluationOptions.scope")).lower() == "inner"
        )
        documents.put(resource, "properties.template", nested if is_inner else flattened(nested, evaluator))
    if declaration.children:
        resource["resources"] = _resources(declaration.children, evaluator)
    return resource


def _outputs(template: Template, evaluator: Evaluator) -> Iterator[tuple[str, Document]]:
    for name, output in template.outputs.items():
        if evaluator.typed(output, "condition", bool) is not False:
            yield name, {"type": member(output, "type"), "value": escaped(evaluator.output(output))}
