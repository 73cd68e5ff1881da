"""The authorities that a vault may order certificates from, and the people whom it tells about them."""

from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Response, json_response
from fake_azure.services.keyvault.behaviour import now
from fake_azure.services.keyvault.dataplane.items import Collection
from fake_azure.services.keyvault.dataplane.serving import page, serves

_NO_CONTACTS = ErrorForm(404, "ContactsNotFound", "Contacts not found")
_NO_ISSUER = ErrorForm(404, "CertificateIssuerNotFound", "Issuer not found")


@serves("PUT", "/certificates/contacts", "managecontacts")
def set_contacts(collection: Collection) -> Response:
    contacts = documents.read_list(collection.call.body, "contacts", dict)
    collection.vault.private["contacts"] = {"id": _url(collection, "contacts"), "contacts": contacts}
    collection.call.store.put(collection.vault)
    return json_response(collection.vault.private["contacts"])


@serves("GET DELETE", "/certificates/contacts", "managecontacts")
def get_or_delete_contacts(collection: Collection) -> Response:
    return _get_or_delete(collection, collection.vault.private, "contacts", _NO_CONTACTS)


@serves("GET", "/certificates/issuers", "listissuers")
def list_issuers(collection: Collection) -> Response:
    entries = {
        key: {"id": one["id"], "provider": one["provider"]} for key, one in _issuers(collection).items()
    }
    return page(collection.call, entries)


@serves("PUT PATCH", "/certificates/issuers/{issuer}", "setissuers")
def set_issuer(collection: Collection, issuer: str) -> Response:
    call, issuers = collection.call, _issuers(collection)
    stored: Document = {"attributes": {"enabled": True, "created": now(call)}}
    if call.request.method == "PATCH":
        if issuer.lower() not in issuers:
            raise _NO_ISSUER()
        stored = issuers[issuer.lower()]
    documents.merge(stored, call.body)
    if not documents.read(stored, "provider", str):
        raise Malformed("Property 'provider' is required.")
    documents.put(stored, "provider", documents.find(stored, "provider"))
    documents.put(stored, "attributes.updated", now(call))
    documents.pop(stored, "credentials.pwd")
    issuers[issuer.lower()] = stored | {"id": _url(collection, f"issuers/{issuer}")}
    call.store.put(collection.vault)
    return json_response(issuers[issuer.lower()])


@serves("GET", "/certificates/issuers/{issuer}", "getissuers")
def get_issuer(collection: Collection, issuer: str) -> Response:
    return _get_or_delete(collection, _issuers(collection), issuer.lower(), _NO_ISSUER)


@serves("DELETE", "/certificates/issuers/{issuer}", "deleteissuers")
def delete_issuer(collection: Collection, issuer: str) -> Response:
    return _get_or_delete(collection, _issuers(collection), issuer.lower(), _NO_ISSUER)


def _get_or_delete(collection: Collection, holder: Document, key: str, missing: ErrorForm) -> Response:
    if key not in holder:
        raise missing()
    response = json_response(holder[key])
    if collection.call.request.method == "DELETE":
        del holder[key]
        collection.call.store.put(collection.vault)
    return response


def _issuers(collection: Collection) -> Document:
    issuers: Document = collection.vault.private.setdefault("issuers", {})
    return issuers


def _url(collection: Collection, rest: str) -> str:
    return f"https://{collection.call.request.host}/certificates/{rest}"
