"""The text of runbooks and DSC configurations, which travels outside JSON. Nothing is ever run."""

from fake_azure.arm.reading import CHILD_NOT_FOUND
from fake_azure.arm.subpaths import accepted
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, action, on_write
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource

_RUNBOOK = "Microsoft.Automation/automationAccounts/runbooks"
_CONFIGURATION = "Microsoft.Automation/automationAccounts/configurations"
_DRAFT, _PUBLISHED = "draft", "published"


@on_write(Phase.DERIVE, _CONFIGURATION)
def keep_source(call: Call, write: Write) -> None:
    if (source := documents.read(write.sent, "properties.source.value", str)) is not None:
        write.resource.private[_PUBLISHED] = source


@on_write(Phase.DERIVE, _RUNBOOK)
def publish_from_link(call: Call, write: Write) -> None:
    """The link is not followed, so such a runbook is published with no text."""
    if write.resource.read("properties.publishContentLink.uri", str):
        write.resource.put("properties.state", "Published")


@action(_RUNBOOK, "PUT", "draft/content")
def replace_draft(call: Call, runbook: Resource) -> Response:
    runbook.private[_DRAFT] = call.request.body.decode(errors="replace")
    if runbook.read("properties.state", str) == "Published":
        runbook.put("properties.state", "Edit")
    return _accept(call, runbook)


@action(_RUNBOOK, "POST", "publish")
def publish(call: Call, runbook: Resource) -> Response:
    if _DRAFT in runbook.private:
        runbook.private[_PUBLISHED] = runbook.private.pop(_DRAFT)
    runbook.put("properties.state", "Published")
    return _accept(call, runbook)


@action(_RUNBOOK, "GET", "draft/content")
def draft_text(call: Call, runbook: Resource) -> Response:
    return _text(call, runbook.private.get(_DRAFT))


@action(f"{_RUNBOOK} {_CONFIGURATION}", "GET", "content")
def published_text(call: Call, script: Resource) -> Response:
    return _text(call, script.private.get(_PUBLISHED))


def _text(call: Call, text: str | None) -> Response:
    if text is None:
        raise CHILD_NOT_FOUND(id=call.request.path)
    return Response(200, {"Content-Type": "text/powershell"}, text.encode(errors="replace"))


def _accept(call: Call, runbook: Resource) -> Response:
    call.store.put(runbook)
    return accepted(call, runbook)
