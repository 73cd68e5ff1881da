"""Requests that the harness sends to the cloud itself, behind Terraform's back."""

from typing import Any
from urllib.parse import urlsplit

from azure_harness.results import ActionResult
from fake_azure import Cloud, Response

_MAX_POLLS = 100


def finish(cloud: Cloud, label: str, response: Response) -> ActionResult:
    """Waits for a long-running operation, as the portal does, and reports how it ended."""
    last = _wait(cloud, response)
    if last.status >= 400 or (last is not response and _progress(last) in ("Failed", "Canceled")):
        error = " ".join([f"HTTP {last.status}", *_texts(last.json())])
        return ActionResult(label, failed=True, ending=f"HTTP {last.status}", output=error)
    return ActionResult(label, failed=False, ending=f"HTTP {response.status}", output=response.body.decode())


def _wait(cloud: Cloud, response: Response) -> Response:
    url = response.headers.get("Azure-AsyncOperation") or response.headers.get("Location")
    if not url:
        return response
    parts = urlsplit(url)
    for _ in range(_MAX_POLLS):
        response = cloud.arm("GET", f"{parts.path}?{parts.query}")
        if response.status != 202 and _progress(response) not in ("InProgress", "Running"):
            break
    return response


def _progress(response: Response) -> object:
    body = response.json()
    return body.get("status") if isinstance(body, dict) else None


def _texts(error: Any) -> list[str]:
    """The codes and messages of an error, whichever envelope they come in."""
    if isinstance(error, dict):
        error = list(error.values())
    if isinstance(error, list):
        return list(dict.fromkeys(text for part in error for text in _texts(part)))
    return [error] if isinstance(error, str) else []
