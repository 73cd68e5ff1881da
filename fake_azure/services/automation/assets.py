"""What an automation account holds besides scripts."""

from urllib.parse import quote

from fake_azure.arm.paging import page
from fake_azure.catalog.placeholders import expand
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action, on_read
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.filters import filter_terms

_ACCOUNT = "Microsoft.Automation/automationAccounts"
_FILTERS = ("properties/runbook/name eq", "properties/schedule/name eq")


@action(_ACCOUNT, "GET", "jobSchedules")
def list_job_schedules(call: Call, account: Resource) -> Response:
    links = call.store.children(account.id, f"{_ACCOUNT}/jobSchedules")
    for term in filter_terms(call, "the filter {!r} on job schedules", *_FILTERS):
        field = term.field.replace("/", ".")
        links = [link for link in links if (link.read(field, str) or "").lower() == term.text.lower()]
    return page(call, links)


@action(_ACCOUNT, "POST", "webhooks/generateUri")
def generate_webhook_uri(call: Call, account: Resource) -> Response:
    call.carries_secrets = True
    account.private["webhook uris"] = count = account.private.get("webhook uris", 0) + 1
    call.store.put(account)
    host = expand("{guid@account}.webhook.{location}.azure-automation.net", account, call)
    token = quote(call.seeds.key(32, account.id, "webhook", count), safe="")
    return json_response(f"https://{host}/webhooks?token={token}")


@on_read(f"{_ACCOUNT}/variables")
def hide_encrypted_value(call: Call, variable: Resource, document: Document) -> None:
    if variable.read("properties.isEncrypted", bool):
        documents.put(document, "properties.value", None)
