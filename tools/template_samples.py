"""Validates every template in a checkout of sample templates, and lists each that fails with its cause.

python -m tools.template_samples PATH

Each template of group or subscription scope gets a new cloud, and invented values for required parameters.
Templates with a `templateLink`, and fragments that are not JSON, are not counted.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fake_azure import Cloud
from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed, member
from fake_azure.templates import lenient_json
from fake_azure.templates.model import objects_in

TARGET = 0.9
_LOCATION = "eastus"
_SCHEMAS = {"deploymenttemplate.json": "group", "subscriptiondeploymenttemplate.json": "subscription"}
_EMPTY: dict[str, Any] = {"bool": True, "array": [], "object": {}, "secureobject": {}}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    checkout = parser.parse_args().checkout
    outcomes, linked = [], 0
    for path, scope, template in _templates(checkout):
        if '"templatelink"' in json.dumps(template).lower():
            linked += 1
            continue
        cause = _validate(scope, template, _given_beside(path))
        outcomes.append(cause is None)
        if cause:
            print(f"{path.relative_to(checkout)}: {cause}")
    if not outcomes:
        parser.error(f"{checkout} holds no group- or subscription-scope template")
    share = sum(outcomes) / len(outcomes)
    print(
        f"{sum(outcomes)} of {len(outcomes)} pass validate ({share:.0%}). {linked} more need a linked file."
    )
    return 0 if share >= TARGET else 1


def _templates(checkout: Path) -> Iterator[tuple[Path, str, Document]]:
    for path in sorted(checkout.rglob("*.json")):
        document = _read(path)
        schema = str(member(document, "$schema")).rpartition("/")[2].rstrip("#").lower()
        if schema in _SCHEMAS:
            yield path, _SCHEMAS[schema], document


def _read(path: Path) -> Document:
    try:
        document = lenient_json.parse(path.read_bytes())
    except Malformed as error:
        print(f"{path.name}: not counted, because it is not JSON: {error}")
        return {}
    return document if isinstance(document, dict) else {}


def _given_beside(path: Path) -> Document:
    """The objects and arrays in the template's own parameter file, whose shape cannot be invented."""
    beside = path.with_suffix(".parameters.json")
    entries = objects_in(_read(beside), "parameters") if beside.is_file() else {}
    return {
        name: entry["value"] for name, entry in entries.items() if isinstance(entry.get("value"), dict | list)
    }


def _validate(scope: str, template: Document, given: Document) -> str | None:
    """Why the template fails in a new cloud, if it does."""
    cloud = Cloud()
    subscription = f"/subscriptions/{cloud.identity.subscription_id}"
    group = f"{subscription}/resourceGroups/samples"
    cloud.arm("PUT", group, {"location": _LOCATION})
    parameters = {
        name: {"value": given.get(name) or _invent(name, schema, f"sample{index}", cloud)}
        for index, (name, schema) in enumerate(objects_in(template, "parameters").items())
        if not documents.contains(schema, "defaultValue")
    }
    body = {
        "location": _LOCATION,
        "properties": {"mode": "Incremental", "template": template, "parameters": parameters},
    }
    holder = group if scope == "group" else subscription
    answer = cloud.arm("POST", f"{holder}/providers/Microsoft.Resources/deployments/sample/validate", body)
    return (
        None
        if answer.status == 200
        else json.dumps(answer.json()["error"].get("details") or answer.json()["error"]["message"])
    )


def _invent(name: str, schema: Document, word: str, cloud: Cloud) -> Any:
    kind, allowed = str(member(schema, "type")).lower(), member(schema, "allowedValues")
    if allowed:
        return allowed[:1] if kind == "array" else allowed[0]
    if kind == "int":
        return member(schema, "minValue") or 1
    if kind == "array":
        return [f"{word}x{index}" for index in range(member(schema, "minLength") or 1)]
    if kind in _EMPTY:
        return _EMPTY[kind]
    lowered = name.lower()
    if "location" in lowered:
        return _LOCATION
    if "subscription" in lowered:
        return cloud.identity.subscription_id
    if lowered.endswith(("resourceid", "identityid")):
        group = f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups/samples"
        return f"{group}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/{word}"
    return word.ljust(member(schema, "minLength") or 0, "x")[: member(schema, "maxLength")]


if __name__ == "__main__":
    sys.exit(main())
