"""An account's keys. Each derives from the seed and a generation, so none is stored."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, action, on_read, on_write
from fake_azure.core.lifetimes import count_up
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.members import choice
from fake_azure.services.storage.behaviour import ACCOUNT, unknown_value

KEY_NAMES = ("key1", "key2")
_DELEGATION = "delegation"
_INCARNATIONS = "storage account incarnations"


def key_of(call: Call, account: Resource, name: str) -> str:
    return call.seeds.key(64, *_label(account, name))


def delegation_key(call: Call, account: Resource, *terms: str) -> str:
    """The key that was, or would be, issued on these terms."""
    return call.seeds.key(32, *_label(account, _DELEGATION), *terms)


@on_write(Phase.DERIVE, ACCOUNT)
def count_incarnations(call: Call, write: Write) -> None:
    """An account that is deleted and made again must not accept its old keys."""
    if write.previous is None:
        write.resource.private["incarnation"] = count_up(call.store, _INCARNATIONS, write.resource.id)


@on_read(ACCOUNT)
def show_key_times(call: Call, account: Resource, document: Document) -> None:
    times = {name: call.seeds.timestamp(*_label(account, name)) for name in KEY_NAMES}
    documents.put(document, "properties.keyCreationTime", times)


@action(ACCOUNT, "POST", "listKeys")
def list_keys(call: Call, account: Resource) -> Response:
    return _keys(call, account)


@action(ACCOUNT, "POST", "regenerateKey")
def regenerate_key(call: Call, account: Resource) -> Response:
    name = choice(call.body, "keyName")
    if name in ("kerb1", "kerb2"):
        raise call.not_modelled("Kerberos keys")
    if name not in KEY_NAMES:
        raise unknown_value(call, "keyName")
    _rotate(call, account, name)
    return _keys(call, account)


@action(ACCOUNT, "POST", "revokeUserDelegationKeys")
def revoke_delegation_keys(call: Call, account: Resource) -> Response:
    _rotate(call, account, _DELEGATION)
    return Response(200)


def _keys(call: Call, account: Resource) -> Response:
    keys = [
        {
            "creationTime": call.seeds.timestamp(*_label(account, name)),
            "keyName": name,
            "value": key_of(call, account, name),
            "permissions": "FULL",
        }
        for name in KEY_NAMES
    ]
    return json_response({"keys": keys})


def _rotate(call: Call, account: Resource, name: str) -> None:
    generations = account.private.setdefault("generations", {})
    generations[name] = generations.get(name, 0) + 1
    call.store.put(account)


def _label(account: Resource, name: str) -> tuple[object, ...]:
    private = account.private
    first_id = private.get("first_id", account.id)
    return first_id, private.get("incarnation"), name, private.get("generations", {}).get(name, 0)
