"""The keys of a catalog entry. Paths are dotted, as in `properties.addressSpace`."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from fake_azure.core.journal import Depth

Poll = Literal["none", "status", "location", "both"]
"""Which polling headers an answer has: `Azure-AsyncOperation` is "status", and `Location` is "location"."""


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class WriteAnswer(Entry):
    created: int = 201
    updated: int = 200
    poll: Poll = "none"
    state: str = "Updating"
    """The `provisioningState` while the operation runs."""
    updates_at_once: bool = False
    """Whether only a PUT that creates the resource is long-running."""


class DeleteAnswer(Entry):
    status: int = 200
    poll: Poll = "none"


class Inline(Entry):
    """For a child that is also reached as a list in its parent's body."""

    at: str
    on_parent_put: Literal["replace", "ignore"] = "replace"
    kept_when_omitted_since: str | None = None
    """The first api-version at which a parent PUT without the list leaves the children alone."""
    rule: str | None = None
    """The rule by which unlisted children are deleted."""


class TypeEntry(Entry):
    type: str
    depth: Depth = "shape"
    api_versions: tuple[str, ...] = ()
    """Oldest first."""
    methods: tuple[str, ...] = ("GET", "PUT", "PATCH", "DELETE")
    """What the generic life cycle serves. Any other method is not modelled."""
    tracked: bool | None = None
    """Whether it needs a location and shows in its group's list. By default a top-level type does."""
    location: Literal["name", "display"] = "name"
    """Whether Azure answers `eastus` or `East US`."""
    provisioning_state: bool = True
    etag: Literal["none", "weak"] = "none"
    put: WriteAnswer = WriteAnswer()
    patch: WriteAnswer = WriteAnswer()
    delete: DeleteAnswer = DeleteAnswer()
    status_in_group: str | None = None
    """The collection in which an operation's status is polled, if that URL lies under the resource group."""
    results_in: str = "operationResults"
    """The collection that the `Location` polling header points into."""
    defaults: dict[str, Any] = {}
    """A body whose members fill in what a request leaves out. Strings may hold placeholders."""
    computed: dict[str, Any] = {}
    """Values by path that Azure sets whatever was sent. Strings may hold placeholders."""
    read_only: tuple[str, ...] = ()
    """Paths that a request cannot set. They keep the value that a service gave them."""
    write_only: tuple[str, ...] = ()
    """Paths that Azure accepts and never returns. They are kept in `private["write_only"]`."""
    back_references: dict[str, str] = {}
    """By path, the type whose resources are listed there when they refer to this one."""
    inline: Inline | None = None
    implicit: tuple[str, ...] = ()
    """Names under which this child exists, with its defaults, as soon as its parent does."""
    actions: dict[str, dict[str, Any]] = {}
    """POST actions that change nothing, each with its answer. Strings may hold placeholders."""

    @property
    def is_tracked(self) -> bool:
        return self.type.count("/") == 1 if self.tracked is None else self.tracked


class NamespaceFile(Entry):
    shared: dict[str, Any] = {}
    """Keys that every type in the file has unless it says otherwise."""
    types: dict[str, dict[str, Any] | None]
