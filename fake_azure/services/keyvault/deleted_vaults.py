"""Soft-deleted vaults, which outlive their group until they are recovered, purged or expire."""

from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime

from fake_azure.arm import operations
from fake_azure.arm.operations import Operation, finishes
from fake_azure.catalog.regions import normalise
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, on_delete, route
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.keyvault.common import (
    DAY,
    KINDS,
    VAULT,
    deleted_items,
    is_purge_protected,
    now,
    retention_days,
)

_TABLE = "deleted vaults"
_PURGE = "vault purge"
PROVIDER = "/subscriptions/{subscription}/providers/Microsoft.KeyVault"
_ONE = PROVIDER + "/locations/{location}/deletedVaults/{name}"

SOFT_DELETE = Rule(
    name="keyvault.vault-soft-delete",
    says="A deleted vault is kept for its retention period, and comes back with all that it held.",
    evidence=(azurerm_issue(32674), azurerm_issue(10302)),
    confidence=Confidence.REPORTED,
    caveat="That a recovery ignores the settings which it is sent is unverified.",
)
RECOVERY_NEEDS_VAULT = Rule(
    name="keyvault.recovery-needs-deleted-vault",
    says="A vault is recovered only in the group and region from which it was deleted.",
    error=ErrorForm(
        400,
        "SoftDeletedVaultDoesNotExist",
        "A soft deleted vault with the given name does not exist. Ensure that the name for the vault that is "
        "being attempted to recover is in a recoverable state.",
    ),
    evidence=(azurerm_issue(12972),),
    confidence=Confidence.REPORTED,
    caveat="The message, and its use for another group, are from public files for which no link was kept.",
    fixed=True,
)
PROTECTED = Rule(
    name="keyvault.protected-vault-not-purged",
    says="A deleted vault with purge protection cannot be purged.",
    error=ErrorForm(405, "MethodNotAllowed", "Operation 'DeletedVaultPurge' is not allowed."),
    evidence=(issue("MicrosoftDocs/azure-docs", 55427),),
    confidence=Confidence.REPORTED,
    caveat="The status is unverified.",
)
NOT_FOUND = ErrorForm(404, "ResourceNotFound", "The specified resource does not exist.")


@dataclass
class DeletedVault:
    id: str
    body: Document
    private: Document
    deleted_at: int
    items: list[Document] = field(default_factory=list)

    @property
    def vault(self) -> Resource:
        return Resource(split_path(self.id)[0], self.body, self.private)

    @property
    def purged_at(self) -> int:
        return self.deleted_at + retention_days(self.vault) * DAY

    def lies_in(self, subscription: ResourceId | None, location: str | None) -> bool:
        is_there = normalise(location or "") == self.body["location"]
        return is_there and self.vault.id.subscription == subscription


def find(call: Call, name: str) -> DeletedVault | None:
    row = call.store.table(_TABLE).get(name.lower())
    deleted = DeletedVault(**row) if row else None
    if deleted and deleted.purged_at <= now(call):
        purge(call, deleted)
        return None
    return deleted


def purge(call: Call, deleted: DeletedVault) -> None:
    call.store.table(_TABLE).delete(deleted.vault.name.lower())
    deleted_items(call, deleted.vault.id).clear()


def recover(call: Call, vault: Resource) -> None:
    """Turn a vault that is about to be stored into the deleted one of its name."""
    deleted = find(call, vault.name)
    if not deleted or deleted.vault.id != vault.id or deleted.body["location"] != vault.body["location"]:
        raise RECOVERY_NEEDS_VAULT.refusal()
    vault.body, vault.private = deleted.body, deleted.private
    for item in deleted.items:
        call.store.put(Resource(split_path(item["id"])[0], item["body"], item["private"]))
    call.store.table(_TABLE).delete(vault.name.lower())
    call.note(SOFT_DELETE, vault.id, f"recovered {vault.name} with all that it held")


@on_delete(Phase.EFFECTS, VAULT)
def keep_vault(call: Call, vault: Resource) -> None:
    if call.enforces(SOFT_DELETE):
        _save(call, DeletedVault(vault.id.text, vault.body, vault.private, now(call)))
    else:
        deleted_items(call, vault.id).clear()


@on_delete(Phase.EFFECTS, *(f"{VAULT}/{kind}" for kind in KINDS))
def keep_item(call: Call, item: Resource) -> None:
    """Resource Manager deletes an item only with its vault, whose hook has run by now."""
    if deleted := find(call, item.id.parent.name):
        deleted.items.append({"id": item.id.text, "body": item.body, "private": item.private})
        _save(call, deleted)


@route("GET", PROVIDER + "/deletedVaults")
def list_deleted(call: Call, subscription: str) -> Response:
    found = filter(None, (find(call, name) for name in sorted(call.store.table(_TABLE))))
    wanted = _subscription(call)
    return json_response({"value": [_show(one) for one in found if one.vault.id.subscription == wanted]})


@route("GET", _ONE)
def get_deleted(call: Call, subscription: str, location: str, name: str) -> Response:
    return json_response(_show(_require(call, location, name)))


@route("POST", _ONE + "/purge")
def start_purge(call: Call, subscription: str, location: str, name: str) -> Response:
    vault = _require(call, location, name).vault
    if is_purge_protected(vault):
        call.refuse(PROTECTED)
    operation = operations.begin(call, _PURGE, vault.id)
    return Response(202, operations.polling_headers(call, operation, "location"))


@finishes(_PURGE)
def finish_purge(call: Call, operation: Operation) -> None:
    if deleted := find(call, operation.resource_id.name):
        purge(call, deleted)


def _save(call: Call, deleted: DeletedVault) -> None:
    call.store.table(_TABLE).put(deleted.vault.name.lower(), asdict(deleted))


def _subscription(call: Call) -> ResourceId | None:
    return split_path(call.request.path)[0].subscription


def _require(call: Call, location: str, name: str) -> DeletedVault:
    deleted = find(call, name)
    if deleted is None or not deleted.lies_in(_subscription(call), location):
        raise NOT_FOUND()
    return deleted


def _show(deleted: DeletedVault) -> Document:
    vault, location = deleted.vault, deleted.body["location"]
    region = f"{vault.id.subscription}/providers/Microsoft.KeyVault/locations/{location}"
    return {
        "id": f"{region}/deletedVaults/{vault.name}",
        "name": vault.name,
        "type": "Microsoft.KeyVault/deletedVaults",
        "properties": {
            "vaultId": deleted.id,
            "location": location,
            "tags": vault.body["tags"],
            "deletionDate": _date(deleted.deleted_at),
            "scheduledPurgeDate": _date(deleted.purged_at),
            **({"purgeProtectionEnabled": True} if is_purge_protected(vault) else {}),
        },
    }


def _date(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%dT%H:%M:%SZ}"
