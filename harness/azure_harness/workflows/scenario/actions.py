"""What a step can do: `terraform`, `kill`, `run`, `azure`, `state_storage` and `given`."""

import json
import re
import shlex
import uuid
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from azure_harness.errors import as_bad_input
from azure_harness.results import ActionResult, ProcessResult
from azure_harness.runtime.environment import Environment
from azure_harness.runtime.launching.workspace import Workspace
from azure_harness.runtime.sandbox.sandbox import Sandbox
from azure_harness.terraform.arguments import parse_arguments
from azure_harness.terraform.plan import TerraformPlan
from azure_harness.text import did_you_mean, listed, shown
from azure_harness.workflows.check.given import GivenCloud, read_given
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.check.provisioning import provide
from azure_harness.workflows.requests import finish
from azure_harness.workflows.scenario.expectations.values import Selection
from azure_harness.workflows.scenario.fields import FilePath, Keys, Method, Misplaced, OneOrMore, Text
from fake_azure import Cloud, Hold, Match, Request, SnapshotError, load_cloud

_NOT_FOR_A_PLAN = {"auto-approve", "backup", "state-out"}
_ALSO_FOR_A_SAVED_PLAN = {"parallelism", "lock", "lock-timeout", "compact-warnings", "backup", "state-out"}


def _valid_command(command: str) -> str:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise ValueError(f"This command cannot be split into words: {str(error).lower()}.") from None
    if words[0] in ("terraform", "tofu"):
        raise ValueError(f"Leave out the word '{words[0]}' here. The engine is chosen under 'tools'.")
    if words[0].startswith("-chdir"):
        raise ValueError("-chdir is not supported here. Use a 'run' step.")
    return command


TerraformCommand = Annotated[Text, AfterValidator(_valid_command)]


def run_terraform(workspace: Workspace, command: str, *, with_plan: bool) -> ActionResult:
    """With `with_plan`, the plan behind an apply or a destroy is read too."""
    words = shlex.split(command)
    label = f"{workspace.tools.engine} {command}"
    if words[0] == "plan":
        outcome, plan = workspace.plan(*words[1:])
        return ActionResult.of_processes(label, outcome, plan=plan)
    if with_plan and words[0] in ("apply", "destroy"):
        return _apply_known_plan(workspace, label, words)
    return ActionResult.of_processes(label, workspace.run(*words))


def is_destroy(command: str) -> bool:
    words = shlex.split(command)
    return words[:1] == ["destroy"] or (words[:1] == ["apply"] and "-destroy" in words)


def plan_behind(workspace: Workspace, words: list[str]) -> tuple[ProcessResult | None, TerraformPlan | None]:
    """The plan that an apply or a destroy would follow, and how making it went unless it was a saved one."""
    arguments = parse_arguments(words, workspace.folder, {})
    if arguments.operands:
        saved = workspace.folder / arguments.operands[0]
        return None, workspace.read_plan(saved) if saved.is_file() else None
    flags = [f"-{name}={value}" for name, value in arguments.options if name not in _NOT_FOR_A_PLAN]
    return workspace.plan(*flags, *(["-destroy"] if words[0] == "destroy" else []))


def _apply_known_plan(workspace: Workspace, label: str, words: list[str]) -> ActionResult:
    planned, plan = plan_behind(workspace, words)
    if planned and plan is None:
        return ActionResult.of_processes(label, planned)
    # Applying a destroy's saved plan would not print "Destroy complete!".
    if planned is None or plan is None or words[0] == "destroy":
        return ActionResult.of_processes(label, workspace.run(*words), plan=plan)
    options = parse_arguments(words, workspace.folder, {}).options
    flags = [f"-{name}={value}" for name, value in options if name in _ALSO_FOR_A_SAVED_PLAN]
    return ActionResult.of_processes(
        label, planned, workspace.run("apply", *flags, str(plan.file)), plan=plan
    )


_FILTERS = ("method", "type", "name", "group", "host", "query")


class Kill(Selection):
    """The request at which Terraform and its providers are killed."""

    method: OneOrMore[Method] = Field(default_factory=list)
    host: Text | None = None
    query: dict[Text, Text] = Field(default_factory=dict)
    """Parameters that the URL must have."""
    occurrence: Annotated[int, Field(strict=True, gt=0)] = 1
    """Which of the command's matching requests is meant."""
    when: Literal["before", "after"] = "before"
    """Whether Terraform dies before the request takes effect, or after, with the answer on its way."""

    @model_validator(mode="after")
    def _names_a_request(self) -> Self:
        if not self.given(*_FILTERS):
            raise ValueError(f"Say which request is meant, with any of: {listed(_FILTERS)}.")
        return self

    def hold(self) -> Hold:
        return Hold(Match(**self.model_dump(exclude={"when"})), when=self.when)

    def describe(self) -> str:
        words = [
            self.when,
            " or ".join(self.method) or "request",
            f"number {self.occurrence}" if self.occurrence > 1 else "",
            f"to {super().describe()}" if self.given("type", "name", "group") else "",
            f"on {self.host}" if self.host else "",
            *(f"with {name}={value}" for name, value in self.query.items()),
            "takes effect",
        ]
        return " ".join(word for word in words if word)


def run_until_killed(
    cloud: Cloud, workspace: Workspace, command: str, kill: Kill, *, with_plan: bool
) -> ActionResult:
    """What the harness runs for itself comes first, so that only the command's own requests are counted."""
    words = shlex.split(command)
    label = f"{workspace.tools.engine} {command}"
    if words[0] != "init" and (failure := workspace.initialise_once()):
        return ActionResult.of_processes(label, failure)
    plan = plan_behind(workspace, words)[1] if with_plan and words[0] in ("apply", "destroy") else None
    with cloud.faults.armed(kill.hold()) as hold:
        outcome = workspace.run(*words, kill_on=hold.reached)
        hold.drop()
    action = ActionResult.of_processes(label, outcome, plan=plan)
    return replace(action, ending="killed", killed=True) if hold.reached.done() else action


def run_command(sandbox: Sandbox, workspace: Workspace, command: str) -> ActionResult:
    outcome = sandbox.run(["sh", "-ec", command], cwd=workspace.folder, env=workspace.exported_variables)
    return ActionResult.of_processes(command.strip(), outcome)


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


class Given(Keys):
    """Something that exists before the configuration does, and is no part of its state."""

    path: FilePath
    """A root module, a .tf file, an ARM template, a list of resources or a saved cloud."""
    group: Text | None = None
    """The resource group for a template."""
    var: OneOrMore[Text] = Field(default_factory=list)
    """Each NAME=VALUE, for a module that lacks a variable."""
    var_file: OneOrMore[FilePath] = Field(default_factory=list)
    """Files of variables, for a module that lacks one."""


def make_given(environment: Environment, scenario: Path, given: Given) -> ActionResult:
    path = scenario / given.path
    (found,) = read_given([f"{given.group}={path}" if given.group else str(path)])
    if isinstance(found, GivenCloud):
        with as_bad_input(SnapshotError):
            environment.cloud.restore(load_cloud(found.path).snapshot())
    provide(found, environment, Inputs(scenario, given.var, [scenario / name for name in given.var_file]))
    return ActionResult(f"given {given.path}", failed=False, ending="made", output="")
