"""The data plane's errors, which are RFC 7807 problems."""

from typing import Any

from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Response, json_response


class Problem(ErrorForm):
    def response(self, values: dict[str, Any]) -> Response:
        problem = {
            "type": f"https://azconfig.io/errors/{self.code}",
            "title": self.text(values),
            "status": self.status,
        }
        return json_response(
            problem, self.status, {"Content-Type": "application/problem+json; charset=utf-8"}
        )


class BareStatus(ErrorForm):
    """An answer with no body. The code and the message are for the journal."""

    def response(self, values: dict[str, Any]) -> Response:
        return Response(
            self.status, {"WWW-Authenticate": "HMAC-SHA256, Bearer"} if self.status == 401 else {}
        )
