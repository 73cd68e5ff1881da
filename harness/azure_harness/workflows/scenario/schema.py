"""The JSON Schema of scenario.yaml. `python -m azure_harness.workflows.scenario.schema` prints it."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from azure_harness.workflows.scenario.format import Scenario


class _AsWritten(GenerateJsonSchema):
    """Describes files as people write them: a key is left out, never null, and a number can be text."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described, model = super().model_schema(schema), schema["cls"]
        for name, text in _docstrings_of_keys(model):
            described["properties"][model.model_fields[name].alias or name]["description"] = text
        return described

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": ["string", "number"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _docstrings_of_keys(model: type[BaseModel]) -> Iterator[tuple[str, str]]:
    """pydantic's `use_attribute_docstrings` would parse the source at every start, and not just here."""
    for holder in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        definition: Any = ast.parse(inspect.getsource(holder)).body[0]
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    yield name, inspect.cleandoc(text)


def schema_text() -> str:
    schema = Scenario.model_json_schema(schema_generator=_AsWritten)
    return json.dumps({"$schema": _AsWritten.schema_dialect, **schema}, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
