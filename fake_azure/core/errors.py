"""Azure's error answers, and the exception that carries one out of a transaction."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from fake_azure.core.documents import Document
from fake_azure.core.messages import Response, json_response

NOT_IMPLEMENTED_CODE = "FakeAzureNotImplemented"
ENVELOPE_MEMBERS = ("target", "details", "additionalInfo")


@dataclass(frozen=True)
class ErrorForm:
    """One of Azure's errors, with `{placeholders}` in its message.

    This class gives the usual `{"error": {...}}` envelope. A service with another one subclasses it.
    """

    status: int
    code: str
    message: str

    def __call__(self, **values: Any) -> Refusal:
        return Refusal(self, values)

    def text(self, values: dict[str, Any]) -> str:
        return self.message.format(**values)

    def error(self, values: dict[str, Any]) -> Document:
        """The error object. Values named as the envelope's optional members go into it."""
        optional = {name: value for name, value in values.items() if name in ENVELOPE_MEMBERS}
        return {"code": self.code, "message": self.text(values), **optional}

    def response(self, values: dict[str, Any]) -> Response:
        return json_response({"error": self.error(values)}, self.status)


class GatewayError(ErrorForm):
    """An error that Resource Manager raises itself, before any provider sees the request."""

    def response(self, values: dict[str, Any]) -> Response:
        response = super().response(values)
        response.headers["x-ms-failure-cause"] = "gateway"
        return response


class Refusal(Exception):
    """Azure says no. `rule` is None for a plain answer such as not found."""

    def __init__(self, form: ErrorForm, values: dict[str, Any], rule: str | None = None) -> None:
        self.rule = rule
        self.code = form.code
        self.message = form.text(values)
        self.error = form.error(values)
        self.response = form.response(values)
        super().__init__(f"{self.code}: {self.message}")


NOT_IMPLEMENTED = ErrorForm(
    501,
    NOT_IMPLEMENTED_CODE,
    "fakeazure does not model {what}. This is a gap in the fake, and not an answer from Azure.",
)
INTERNAL_ERROR = ErrorForm(
    500,
    "FakeAzureInternalError",
    "fakeazure failed on this request ({error!r}). This is a bug in the fake, and not an answer from Azure.",
)
# Not a 500, which clients would retry for minutes.
RULE_FAILED = ErrorForm(
    400,
    "FakeAzureRuleFailed",
    "The rule {rule} failed on this request, so this is not an answer from Azure. {cause}",
)
