"""App Service's resource types, and its reference data."""

from functools import cache

from fake_azure.catalog.lookup import read_data
from fake_azure.core.documents import Document

PLAN = "Microsoft.Web/serverfarms"
SITE = "Microsoft.Web/sites"
SLOT = "Microsoft.Web/sites/slots"
SITE_OR_SLOT = f"{SITE} {SLOT}"


@cache
def reference(table: str) -> Document:
    """One table of `app-service.yaml`. Not to be changed."""
    found: Document = read_data("app-service")[table]
    return found
