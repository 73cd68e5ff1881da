"""Which resources wait for which: by `dependsOn`, and by `reference()` and `list*()`."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any

from fake_azure.core import documents
from fake_azure.core.ids import ResourceId
from fake_azure.templates.bindings import blaming
from fake_azure.templates.errors import Flaw, NotYetKnown, TemplateError, see
from fake_azure.templates.expressions import Access, ExpressionError, Literal, Node, evaluate_node, parse
from fake_azure.templates.instances import Expansion, Instance
from fake_azure.templates.nesting import evaluated_part
from fake_azure.templates.resource_ids import real_path
from fake_azure.templates.values import Evaluator

Graph = dict[Instance, list[Instance]]


class Directory:
    """Finds a template's resources by any of the names that a template may use for them."""

    def __init__(self, expansion: Expansion) -> None:
        self.loops = expansion.loops
        self._exact: defaultdict[str, list[Instance]] = defaultdict(list)
        self._partial: defaultdict[str, list[Instance]] = defaultdict(list)
        for instance in expansion.instances:
            name, relative = instance.name.lower(), _unscoped(instance.id.key)
            for key in {instance.id.key, name, relative, f"{instance.type.lower()}/{name}"}:
                self._exact[key].append(instance)
            parts = relative.split("/")
            for key in {
                name.rpartition("/")[2],
                *("/".join(parts[start:]) for start in range(1, len(parts))),
            }:
                self._partial[key].append(instance)
        for symbol, members in self.loops.items():
            self._exact |= {f"{symbol}[{index}]": [member] for index, member in enumerate(members)}

    def with_id(self, resource_id: ResourceId) -> list[Instance]:
        return self._exact.get(resource_id.key, [])

    def find(self, text: str, asker: Instance | None = None) -> list[Instance] | None:
        """None if the template has no such name. An empty loop has a name and no members."""
        key = real_path(text).lower().rstrip("/")
        if (loop := self.loops.get(key)) is not None and asker not in loop:
            return loop
        tiers = [self._exact.get(key), self._partial.get(key), self._exact.get(_unscoped(key)), loop]
        # Resources of different types may share a name, and then the asker means the others.
        others = ([member for member in tier if member is not asker] for tier in tiers if tier)
        return next(filter(None, others), None) or next(filter(None, tiers), None)


def _explicit(instance: Instance, directory: Directory) -> list[Instance]:
    found = []
    with blaming("resource", instance.name, instance.declaration.path):
        names = instance.evaluator.typed(instance.declaration.body, "dependsOn", list) or []
    for name in documents.strings(names):
        if (members := directory.find(name, instance)) is None:
            message = f"The resource '{name.rpartition('/providers/')[2]}' is not defined in the template."
            raise TemplateError(
                Flaw.DEPENDENCY, f"{message} {see('arm-template')}", instance.declaration.path
            )
        found += members
    return found


def arrange(instances: list[Instance], directory: Directory) -> tuple[list[Instance], Graph]:
    """The resources to deploy, each after all that it waits for, and what each waits for."""
    needs: Graph = {}
    reads: Graph = {}
    for instance in instances:
        if instance.is_wanted:
            needs[instance], reads[instance] = _explicit(instance, directory), []
            for text in _read_by(instance):
                if resource_id := ResourceId.parse(text):
                    reads[instance] += (
                        other for other in directory.with_id(resource_id) if other is not instance
                    )
                else:
                    needs[instance] += directory.find(text, instance) or []
    try:
        order = _sorted(needs, instances)
    except CycleError as cycle:
        first = min(cycle.args[1], key=instances.index)
        message = f"Circular dependency detected on resource: '{first.id}'. {see('arm-syntax-resources')}"
        raise TemplateError(Flaw.CYCLE, message, first.declaration.path) from None
    # Reading by id need not wait in Azure, so it orders the work but never makes a cycle.
    with suppress(CycleError):
        both = {instance: needs[instance] + reads[instance] for instance in needs}
        order, needs = _sorted(both, instances), both
    graph: Graph = {}
    for instance in order:
        direct = needs.get(instance, [])
        through = (graph[other] if other.is_existing else [other] for other in direct if other.is_wanted)
        graph[instance] = list(dict.fromkeys(other for others in through for other in others))
    order = [instance for instance in order if instance.is_deployed]
    return order, {instance: graph[instance] for instance in order}


def _sorted(graph: Graph, instances: list[Instance]) -> list[Instance]:
    """Azure starts all that is ready at once. Here such a wave goes in the order of the template."""
    position = {instance: index for index, instance in enumerate(instances)}
    sorter, order = TopologicalSorter(graph), []
    sorter.prepare()
    while ready := sorted(sorter.get_ready(), key=position.__getitem__):
        order += ready
        sorter.done(*ready)
    return order


def _unscoped(key: str) -> str:
    return key.rpartition("/providers/")[2]


def _read_by(instance: Instance) -> Iterator[str]:
    with blaming("resource", instance.name, instance.declaration.path):
        yield from _read_in(evaluated_part(instance), instance.evaluator)


def _read_in(source: Any, evaluator: Evaluator) -> Iterator[str]:
    """The names and ids that a value passes to `reference()` and `list*()`."""
    for text, inner in evaluator.expressions(source):
        lowered = text.lower()
        if "reference" in lowered or "list" in lowered:
            yield from _read_at(parse(text), inner)


def _read_at(node: Node, evaluator: Evaluator) -> Iterator[str]:
    if isinstance(node, Literal):
        return
    if isinstance(node, Access):
        parts: tuple[Node, ...] = (node.target, node.key)
    else:
        name, parts = node.name.lower(), node.arguments
        is_read = name.startswith(("reference", "list")) and "." not in name
        first = _early_value(parts[0], evaluator) if parts and (is_read or name == "if") else None
        if is_read and isinstance(first, str):
            yield first
        elif name == "if" and isinstance(first, bool):
            parts = parts[1:2] if first else parts[2:]
    for part in parts:
        yield from _read_at(part, evaluator)


def _early_value(node: Node, evaluator: Evaluator) -> Any:
    with suppress(ExpressionError, NotYetKnown):
        return evaluate_node(node, evaluator.scope)
    return None
