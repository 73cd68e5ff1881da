"""Encrypting and wrapping with an RSA key. As in Azure, the padding is random."""

from fake_azure.core import documents
from fake_azure.core.documents import Malformed
from fake_azure.core.messages import Response, json_response
from fake_azure.services.keyvault.dataplane import key_material
from fake_azure.services.keyvault.dataplane.items import Collection
from fake_azure.services.keyvault.dataplane.serving import serves


@serves("POST", "/keys/{name}{version...}/encrypt", "encrypt")
def encrypt(collection: Collection, name: str, version: str) -> Response:
    return _perform(collection, name, version, "encrypt")


@serves("POST", "/keys/{name}{version...}/decrypt", "decrypt")
def decrypt(collection: Collection, name: str, version: str) -> Response:
    return _perform(collection, name, version, "decrypt")


@serves("POST", "/keys/{name}{version...}/wrapkey", "wrapkey")
def wrap_key(collection: Collection, name: str, version: str) -> Response:
    return _perform(collection, name, version, "wrapKey")


@serves("POST", "/keys/{name}{version...}/unwrapkey", "unwrapkey")
def unwrap_key(collection: Collection, name: str, version: str) -> Response:
    return _perform(collection, name, version, "unwrapKey")


def _perform(collection: Collection, name: str, version_id: str, operation: str) -> Response:
    from cryptography.hazmat.primitives.asymmetric.padding import MGF1, OAEP, PKCS1v15
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
    from cryptography.hazmat.primitives.hashes import SHA1, SHA256

    item, sent = collection.require(name), collection.call.body
    version = item.version(version_id.lstrip("/"))
    if operation not in version["key"]["key_ops"] or not version["attributes"]["enabled"]:
        collection.call.refuse("keyvault.key-permits-operation", operation=operation)
    padding = {
        "RSA1_5": PKCS1v15(),
        "RSA-OAEP": OAEP(MGF1(SHA1()), SHA1(), None),
        "RSA-OAEP-256": OAEP(MGF1(SHA256()), SHA256(), None),
    }.get(documents.read(sent, "alg", str) or "")
    key = key_material.from_jwk(version["key"])
    if padding is None or not isinstance(key, RSAPrivateKey):
        raise Malformed("The algorithm does not suit the key.")
    perform = key.public_key().encrypt if operation in ("encrypt", "wrapKey") else key.decrypt
    try:
        result = perform(key_material.decode(documents.read(sent, "value", str) or ""), padding)
    except ValueError:
        raise Malformed("The value does not suit the key.") from None
    return json_response({"kid": item.url(version["id"]), "value": key_material.encode(result)})
