"""What every part of App Service shares: type names, reference data and the plan that hosts an app."""

from fake_azure.catalog.shipped import read_facts
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.resource import Resource
from fake_azure.services.members import linked

PLAN = "Microsoft.Web/serverfarms"
SITE = "Microsoft.Web/sites"
SLOT = "Microsoft.Web/sites/slots"
SITE_OR_SLOT = f"{SITE} {SLOT}"


def reference(table: str) -> Document:
    """One table of `facts.yaml`. Not to be changed."""
    found: Document = read_facts("web")[table]
    return found


def plan_of(call: Call, app: Resource) -> Resource | None:
    return linked(call, app, "properties.serverFarmId", PLAN)
