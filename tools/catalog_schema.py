"""The JSON Schema of a user's catalog file, made from the models that check one."""

import json

from fake_azure.catalog.schema import TypeEntry
from fake_azure.catalog.user_files import NAMESPACE, NOT_FOR_USERS, TYPE_NAME
from fake_azure.rules.schema import UserRules


def catalog_schema() -> str:
    entry = TypeEntry.model_json_schema()
    definitions = entry.pop("$defs")
    for name in ("SoftDelete", "Recovery", "Purge"):  # Only a key that users cannot set leads to them.
        del definitions[name]
    del entry["required"]
    entry["properties"] = {key: each for key, each in entry["properties"].items() if key not in NOT_FOR_USERS}
    rules = UserRules.model_json_schema()
    reference = {"$ref": "#/$defs/TypeEntry"}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A fakeazure catalog file",
        "type": "object",
        "required": ["namespace"],
        "additionalProperties": False,
        "properties": {
            "namespace": {"type": "string", "pattern": NAMESPACE},
            "shared": reference,
            "types": {
                "type": "object",
                "propertyNames": {"pattern": TYPE_NAME},
                "additionalProperties": {"anyOf": [reference, {"type": "null"}]},
            },
            **rules["properties"],
        },
        "$defs": {"TypeEntry": entry, **definitions, **rules["$defs"]},
    }
    return json.dumps(schema, indent=2) + "\n"
