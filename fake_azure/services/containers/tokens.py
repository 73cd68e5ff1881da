"""The passwords of a registry's tokens, which are shown once."""

from fake_azure.arm.etags import revision_of, touch
from fake_azure.arm.reading import require
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Malformed
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.members import id_at

_REGISTRY = "Microsoft.ContainerRegistry/registries"
_PASSWORDS = "properties.credentials.passwords"


@action(_REGISTRY, "POST", "generateCredentials")
def generate_credentials(call: Call, registry: Resource) -> Response:
    """Makes the password that the request names, or both."""
    call.carries_secrets = True
    token_id = id_at(call.body, "tokenId")
    if token_id is None or token_id.parent != registry.id or not token_id.is_a(f"{_REGISTRY}/tokens"):
        raise Malformed("Expected the id of one of the registry's tokens. Path 'tokenId'.")
    token, named = require(call, token_id), documents.read(call.body, "name", str)
    passwords = {str(password.get("name")): password for password in token.read_list(_PASSWORDS, dict)}
    for name in [named] if named else ["password1", "password2"]:
        passwords[name] = {
            "name": name,
            "value": call.seeds.text(52, token.id, name, revision_of(call, token.id)),
            "expiry": documents.read(call.body, "expiry", str),
        }
    listed = [passwords[name] for name in sorted(passwords)]
    token.put(_PASSWORDS, listed)
    call.store.put(token)
    touch(call, token.id)
    return json_response({"username": token.name, "passwords": listed})
