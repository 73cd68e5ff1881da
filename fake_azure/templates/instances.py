"""Turns resource declarations into instances: one for each turn of a loop and each child, with its id."""

from dataclasses import dataclass

from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed, member
from fake_azure.core.ids import TENANT, ResourceId, segments_of
from fake_azure.templates.bindings import blaming
from fake_azure.templates.errors import AT, Flaw, NotModelled, TemplateError, see
from fake_azure.templates.expressions import ExpressionError
from fake_azure.templates.model import MAX_RESOURCES, Declaration, Template, check_count
from fake_azure.templates.resource_ids import path_below, real_path, scope_path
from fake_azure.templates.values import Evaluator

DEPLOYMENT = "Microsoft.Resources/deployments"
_DEEPEST_CHILD = 5


@dataclass(frozen=True, eq=False)
class Instance:
    declaration: Declaration
    evaluator: Evaluator
    id: ResourceId
    type: str
    name: str
    """With the names of its parents, as in `network/subnet`."""
    api_version: str
    """Empty if the template's `apiProfile` is to choose."""
    is_wanted: bool
    """Whether its condition holds."""
    is_existing: bool

    @property
    def is_deployed(self) -> bool:
        return self.is_wanted and not self.is_existing


class Expansion:
    """`loops` holds the instances of each copy loop and symbolic name, by that name in lower case."""

    def __init__(self, template: Template, evaluator: Evaluator, target: ResourceId) -> None:
        self.instances: list[Instance] = []
        self.loops: dict[str, list[Instance]] = {}
        self._template = template
        self._target = target
        for declaration in template.resources:
            self._expand(declaration, evaluator, None, 0)
        self._check_distinct()

    def _expand(
        self, declaration: Declaration, evaluator: Evaluator, parent: Instance | None, depth: int
    ) -> None:
        body, path = declaration.body, declaration.path
        loop = documents.read(body, "copy", dict)
        if depth > _DEEPEST_CHILD:
            raise TemplateError(
                Flaw.LIMIT, f"Child resources nest more than {_DEEPEST_CHILD} deep {AT}.", path
            )
        if loop is not None and parent is not None:
            message = f"The template resource {AT} is not valid. Copying nested resources is not supported."
            raise TemplateError(
                Flaw.STRUCTURE, f"{message} {see('arm-copy/#looping-on-a-nested-resource')}", path
            )
        made = []
        with blaming("resource", member(body, "name"), path):
            loop_name = evaluator.typed(loop or {}, "name", str) or ""
            for each in [evaluator] if loop is None else evaluator.iterations(loop, loop_name):
                made.append(instance := self._instance(declaration, each, parent))
                self.instances.append(instance)
                check_count("resources", len(self.instances), MAX_RESOURCES)
                for child in declaration.children:
                    self._expand(child, each, instance, depth + 1)
        for name in {name.lower() for name in (loop_name, declaration.symbol) if name}:
            self.loops.setdefault(name, []).extend(made)

    def _instance(self, declaration: Declaration, evaluator: Evaluator, parent: Instance | None) -> Instance:
        body = declaration.body
        if extension := member(body, "import") or member(body, "extension"):
            raise NotModelled(f"the resources of the template extension '{extension}'")
        has_profile = member(self._template.document, "apiProfile") is not None
        for required in ("type", "name") if has_profile else ("type", "name", "apiVersion"):
            if member(body, required) is None:
                where = ".".join(map(str, ("properties", "template", *declaration.path)))
                raise Malformed(f"Required property '{required}' not found in JSON. Path '{where}'.")
        resource_type, name = (evaluator.typed(body, key, str) or "" for key in ("type", "name"))
        is_wanted = evaluator.typed(body, "condition", bool) is not False
        if parent and "." not in resource_type.partition("/")[0]:
            resource_type, name = f"{parent.type}/{resource_type}", f"{parent.name}/{name}"
            scope = parent.id.top.parent.text
        else:
            scope = self._scope(body, evaluator, resource_type)
        is_existing = evaluator.typed(body, "existing", bool) is True
        # What is not deployed often takes its name from a parameter that is left empty.
        spelt = name if is_wanted and not is_existing else "/".join(part or "-" for part in name.split("/"))
        path = path_below(scope, resource_type, spelt) or path_below(scope, resource_type, name)
        if path is None:
            raise TemplateError(
                Flaw.SEGMENTS,
                f"The template resource '{name}' for type '{resource_type}' {AT} has incorrect segment "
                "lengths. A nested resource type must have identical number of segments as its resource "
                "name. A root resource type must have segment length one greater than its resource name. "
                + see("arm-syntax-resources"),
                declaration.path,
            )
        resource_id = ResourceId.parse(real_path(path))
        if resource_id is None or resource_id == TENANT:
            raise ExpressionError(f"'{path}' is not a resource id.")
        api_version = evaluator.typed(body, "apiVersion", str) or ""
        resource_type = "/".join(segments_of(resource_type))
        return Instance(
            declaration, evaluator, resource_id, resource_type, name, api_version, is_wanted, is_existing
        )

    def _scope(self, body: Document, evaluator: Evaluator, resource_type: str) -> str:
        subscription, group, scope = (
            evaluator.typed(body, name, str) for name in ("subscriptionId", "resourceGroup", "scope")
        )
        if subscription and not group and resource_type.lower() == DEPLOYMENT.lower():
            base = f"/subscriptions/{subscription}"
        else:
            base = scope_path(self._target, subscription, group)
        if not scope:
            return base
        if scope.startswith("/"):
            return str(scope)
        if scope.lower().startswith("microsoft.management/"):
            return f"/providers/{scope}"
        return f"/{scope}" if scope.lower().startswith("subscriptions/") else f"{base}/providers/{scope}"

    def _check_distinct(self) -> None:
        seen = set()
        for instance in (instance for instance in self.instances if instance.is_deployed):
            if instance.id in seen:
                raise TemplateError(
                    Flaw.DUPLICATE,
                    f"The resource '{instance.type}/{instance.name}' {AT} is defined multiple times in a "
                    f"template. {see('arm-syntax-resources')}",
                    instance.declaration.path,
                )
            seen.add(instance.id)
