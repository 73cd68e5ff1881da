"""App Service's own error body, which has no `error` member for a client to find."""

from dataclasses import dataclass
from string import Formatter
from typing import Any

from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Response, json_response


@dataclass(frozen=True)
class WebError(ErrorForm):
    extended_code: str

    def response(self, values: dict[str, Any]) -> Response:
        names = [name for _, name, _, _ in Formatter().parse(self.message) if name]
        message = self.text(values)
        entity = {
            "ExtendedCode": self.extended_code,
            "MessageTemplate": self.text({name: f"{{{number}}}" for number, name in enumerate(names)}),
            "Parameters": [str(values[name]) for name in names],
            "Code": self.code,
            "Message": message,
        }
        details = [{"Message": message}, {"Code": self.code}, {"ErrorEntity": entity}]
        body = {"Code": self.code, "Message": message, "Target": None, "Details": details, "Innererror": None}
        return json_response(body, self.status)


NOT_FOUND = WebError(404, "NotFound", "Cannot find {kind} with name {name}.", "51004")
