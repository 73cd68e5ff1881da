"""`azure:` and `state_storage:` change the cloud behind Terraform's back, as someone in the portal would."""

import json
import re
import uuid
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from azure_harness.results import ActionResult
from azure_harness.text import did_you_mean, listed, shown
from azure_harness.workflows.requests import finish
from azure_harness.workflows.scenario.fields import Keys, Misplaced, Text
from fake_azure import Cloud, Request

_VERBS = ("get", "put", "patch", "post", "delete", "edit")
_STORAGE_URL = re.compile(r"https://[\w$.-]+\.core\.windows\.net([/?]|$)")
_GRAPH = "https://graph.microsoft.com/"
_KEY_OR_INDEX = r'(\w+)|"([^"]+)"|\[(\d+)\]'


def _valid_field(field: str) -> str:
    if not re.fullmatch(r'\w+(\.\w+|\."[^"]+"|\[\d+\])*', field):
        raise ValueError(f"'{field}' is not a field. Write it as in properties.subnets[0].name.")
    return field


def _path_or_storage_url(path: str) -> str:
    if re.match(r"\w+://", path) and not (_STORAGE_URL.match(path) or path.startswith(_GRAPH)):
        raise ValueError(
            "Give the path alone, such as resourceGroups/NAME, with no host. "
            "Only a storage account's data and Microsoft Graph are named by their https:// URL."
        )
    return path


_ArmPath = Annotated[Text, AfterValidator(_path_or_storage_url)]


class AzureRequest(Keys):
    """One request to Azure. A path that does not start with a slash lies under the subscription."""

    get: _ArmPath | None = None
    put: _ArmPath | None = None
    patch: _ArmPath | None = None
    post: _ArmPath | None = None
    delete: _ArmPath | None = None
    body: Any = None
    headers: dict[Text, str] = Field(default_factory=dict)
    """For a request to a storage account's URL."""
    edit: _ArmPath | None = None
    """Reads this resource, changes the fields under `set`, and writes it back."""
    set: dict[Annotated[str, AfterValidator(_valid_field)], Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_one_request(self) -> Self:
        if len(self.given(*_VERBS)) != 1:
            raise ValueError(f"'azure' takes exactly one of: {listed(_VERBS)}.")
        if bool(self.edit) != bool(self.set):
            raise ValueError("'edit' and 'set' go together: the resource, and the fields to change.")
        if self.given("body") and not self.given("put", "patch", "post"):
            raise Misplaced("Only put, patch and post take a body.", "body")
        is_for_storage = _STORAGE_URL.match(getattr(self, self.given(*_VERBS)[0]))
        if self.headers and not is_for_storage:
            raise Misplaced("Only a request to a storage account's URL takes headers.", "headers")
        if self.edit and is_for_storage:
            raise Misplaced("'edit' takes the path of a resource. Use get and put for a blob.", "edit")
        return self


def call_azure(cloud: Cloud, request: AzureRequest) -> ActionResult:
    (verb,) = request.given(*_VERBS)
    written: str = getattr(request, verb)
    if _STORAGE_URL.match(written):
        return _call_storage(cloud, verb.upper(), written, request)
    if written.startswith(_GRAPH):
        content = b"" if request.body is None else json.dumps(request.body).encode()
        return finish(cloud, f"{verb.upper()} {written}", cloud.handle(Request(verb, written, body=content)))
    path = (
        written if written.startswith("/") else f"/subscriptions/{cloud.identity.subscription_id}/{written}"
    )
    if verb != "edit":
        return finish(cloud, f"{verb.upper()} {written}", cloud.arm(verb.upper(), path, request.body))

    changes = listed(f"{field} to {shown(value)}" for field, value in request.set.items())
    label = f"set {changes} on {written}"
    found = cloud.arm("GET", path)
    if found.status >= 400:
        return finish(cloud, label, found)
    try:
        body = _edited(found.json(), request.set)
    except LookupError as error:
        return ActionResult(label, failed=True, ending="not sent", output=error.args[0], errors=error.args)
    return finish(cloud, label, cloud.arm("PUT", path, body))


def _call_storage(cloud: Cloud, method: str, url: str, request: AzureRequest) -> ActionResult:
    """The output has the headers too, for much of what storage says is in them."""
    body = "" if request.body is None else request.body
    content = (body if isinstance(body, str) else json.dumps(body)).encode(errors="replace")
    response = cloud.storage(method, url, request.headers, content)
    ending, text = f"HTTP {response.status}", response.body.decode(errors="replace")
    if response.status >= 400:
        return ActionResult(f"{method} {url}", failed=True, ending=ending, output=f"{ending} {text}")
    headers = "".join(f"{name}: {value}\n" for name, value in response.headers.items())
    return ActionResult(f"{method} {url}", failed=False, ending=ending, output=f"{headers}\n{text}")


def _edited(resource: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    for field, value in changes.items():
        found = re.findall(_KEY_OR_INDEX, field)
        *parents, last = [int(index) if index else plain or quoted for plain, quoted, index in found]
        if parents == ["tags"]:
            resource["tags"] = resource.get("tags") or {}
        holder: Any = resource
        try:
            for part in parents:
                holder = holder[part]
            holder[last] = value
        except (LookupError, TypeError):
            hint = did_you_mean(field, _fields(resource))
            raise LookupError(f"The resource has nowhere to put '{field}'.{hint}") from None
    return resource


def _fields(holder: dict[str, Any], prefix: str = "") -> list[str]:
    return [
        field
        for key, value in holder.items()
        for field in (_fields(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key])
    ]


_BLOB_DATA_CONTRIBUTOR = "ba92f5b4-2d11-453d-a403-e96b0029c9fe"


class StateStorage(Keys):
    """A resource group, a storage account in it and a blob container in that."""

    account: Text
    group: Text = "tfstate"
    container: Text = "tfstate"
    location: Text = "eastus"


def make_state_storage(cloud: Cloud, wanted: StateStorage) -> ActionResult:
    group = f"resourceGroups/{wanted.group}"
    account = f"{group}/providers/Microsoft.Storage/storageAccounts/{wanted.account}"
    container = f"{account}/blobServices/default/containers/{wanted.container}"
    roles, assignment = "providers/Microsoft.Authorization", uuid.uuid5(uuid.NAMESPACE_URL, container)
    bodies = {
        group: {"location": wanted.location},
        account: {"location": wanted.location, "kind": "StorageV2", "sku": {"name": "Standard_LRS"}},
        container: {"properties": {}},
        # `use_azuread_auth` needs it, for Owner reaches no blob.
        f"{container}/{roles}/roleAssignments/{assignment}": {
            "properties": {
                "roleDefinitionId": f"/{roles}/roleDefinitions/{_BLOB_DATA_CONTRIBUTOR}",
                "principalId": cloud.identity.object_id,
            }
        },
    }
    for path, body in bodies.items():
        action = call_azure(cloud, AzureRequest(put=path, body=body))
        if action.failed:
            return action
    return replace(action, command=f"make container {wanted.container} in storage account {wanted.account}")
