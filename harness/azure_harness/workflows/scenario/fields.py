"""The building blocks of the format: a strict base model and the kinds of value that keys take."""

import re
from collections.abc import Collection
from datetime import date
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal, TypeVar

import jmespath
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidationInfo,
    model_validator,
)

from azure_harness.paths import real_path
from azure_harness.text import did_you_mean, listed
from fake_azure import Cloud, all_rules
from fake_azure.embedding import is_rule

T = TypeVar("T")

_MAX_CHOICES = 12
_LONGEST_PATH = 255

# Tags of union members. The brackets keep them out of messages.
WORD, MAPPING, TRUTH = "[word]", "[mapping]", "[truth]"


class Misplaced(ValueError):
    """A fault that lies deeper in the file than the model that noticed it."""

    def __init__(self, message: str, *location: str | int) -> None:
        super().__init__(message)
        self.location = location


class Keys(BaseModel):
    """A mapping in a scenario file. An unknown key, or one left without a value, is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_what_would_be_ignored(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key, value in data.items():
            if key not in known:
                hint = did_you_mean(key, known) or f" The keys here are: {listed(known)}."
                raise Misplaced(f"Unknown key '{key}'.{hint}", key)
            if value is None:
                raise Misplaced(f"'{key}' has no value. Give it one, or leave it out.", key)
        return data

    def given(self, *names: str) -> list[str]:
        """Those of the named keys that the file has."""
        return [name for name in names if name in self.model_fields_set]


def one_of(word: str, known: Collection[str], kind: str) -> str:
    if word not in known:
        choices = f" Choose from: {listed(known)}." if len(known) <= _MAX_CHOICES else ""
        hint = did_you_mean(word, known) or choices
        raise ValueError(f"There is no {kind} '{word}'.{hint}")
    return word


class _OrJustOne:
    """Tells the JSON Schema that a list of one may be written as its item."""

    @staticmethod
    def __get_pydantic_json_schema__(core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        many = handler(core)
        return {"anyOf": [many["items"], many]}


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("This text is empty.")
    return text


def is_rule_name(name: str, info: ValidationInfo) -> bool:
    """A user's own rule is known only once the run has its catalog files, so it is noted for then."""
    if is_rule(name):
        return True
    first_word, dot, _ = name.partition(".")
    if not dot or any(each.startswith(first_word + dot) for each in all_rules()):
        return False
    (info.context or {}).get("own_rules", []).append(name)
    return True


def _known_rule(name: str, info: ValidationInfo) -> str:
    return name if is_rule_name(name, info) else one_of(name, all_rules(), "rule")


def _day(value: object) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise ValueError(f"'{value}' is not a date such as 2025-09-30.") from None


def _known_role(name: str) -> str:
    if name.lower() != "none":
        Cloud().limit_clients(name)
    return name


def _valid_expression(text: str) -> str:
    try:
        jmespath.compile(text)
    except (jmespath.exceptions.JMESPathError, RecursionError):
        raise ValueError(
            f"'{text}' is not a JMESPath expression. A name with a dash or a dot in it needs double quotes."
        ) from None
    return text


def _capture_name(name: str) -> str:
    if not re.fullmatch(r"[A-Z][A-Z0-9_]*", name) or name.startswith("ARM_"):
        raise ValueError(f"'{name}' cannot be captured. Use capitals, as in LOCK_ID, and no ARM_ in front.")
    return name


def _valid_pattern(pattern: str) -> str:
    try:
        groups = re.compile(pattern).groups
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(f"'{pattern}' is not a regular expression: {error}.") from None
    if groups != 1:
        raise ValueError(f"'{pattern}' needs exactly one group in parentheses, around the value.")
    return pattern


def _inside(text: str) -> str:
    path = PurePosixPath(text)
    if path.is_absolute() or ".." in path.parts or "\0" in text:
        raise ValueError(f"'{text}' leaves the scenario's folder. Give a relative path with no '..'.")
    if len(text.encode()) > _LONGEST_PATH:
        raise ValueError(f"A path may be at most {_LONGEST_PATH} bytes long.")
    return text


def _names_a_file(text: str) -> str:
    if not PurePosixPath(text).parts:
        raise ValueError(f"'{text}' is the scenario's folder itself. Name a file in it.")
    return text


def _existing_folder(text: str, info: ValidationInfo) -> str:
    assert info.context is not None
    home: Path = info.context["folder"].resolve()
    folder = home / text
    if not folder.is_dir():
        folders = [each.name for each in home.iterdir() if each.is_dir()]
        raise ValueError(f"The scenario has no folder '{text}'.{did_you_mean(text, folders)}")
    for path in (folder, *folder.rglob("*")):
        if not real_path(path).is_relative_to(home):
            raise ValueError(f"'{path.relative_to(home)}' is a link that leaves the scenario's folder.")
    return text


OneOrMore = Annotated[list[T], Field(min_length=1), BeforeValidator(_as_list), _OrJustOne]
NotEmpty = Annotated[T, Field(min_length=1)]
Text = Annotated[str, AfterValidator(_not_blank)]
Count = Annotated[int, Field(strict=True, ge=0)]
Method = Literal["GET", "HEAD", "PUT", "PATCH", "POST", "DELETE"]
RuleName = Annotated[str, AfterValidator(_known_rule)]
Day = Annotated[date, BeforeValidator(_day)]
RoleName = Annotated[str, AfterValidator(_known_role)]
Expression = Annotated[str, AfterValidator(_valid_expression)]
Values = Annotated[dict[Expression, Any], Field(min_length=1)]
FilePath = Annotated[Text, AfterValidator(_inside), AfterValidator(_names_a_file)]
Folder = Annotated[Text, AfterValidator(_inside), AfterValidator(_existing_folder)]
Captures = dict[
    Annotated[str, AfterValidator(_capture_name)], Annotated[Text, AfterValidator(_valid_pattern)]
]


def by_shape(value: object) -> str:
    """Picks a union's member by the value's shape, so that an error is about the member that was meant."""
    return MAPPING if isinstance(value, dict | BaseModel) else WORD


def by_truth(value: object) -> str:
    return TRUTH if isinstance(value, bool) else WORD
