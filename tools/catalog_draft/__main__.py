"""Prints draft catalog entries: `python -m tools.catalog_draft Microsoft.Relay CHECKOUT [OLDER_CHECKOUT]`.

A draft holds only what the clients' code shows. Defaults, computed values and host names are added by hand.
"""

import argparse
from pathlib import Path

from tools.catalog_draft.clients import requests_in
from tools.catalog_draft.entries import draft
from tools.catalog_draft.layout import namespace_file


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.catalog_draft", description=__doc__)
    parser.add_argument("namespace")
    parser.add_argument("checkouts", nargs="+", type=Path, help="of the azurerm provider, newest first")
    options = parser.parse_args()
    for checkout in options.checkouts:
        if not (checkout / "internal/services").is_dir():
            parser.error(f"{checkout} is not a checkout of the azurerm provider")
    drafts = draft(request for checkout in options.checkouts for request in requests_in(checkout))
    prefix = f"{options.namespace.lower()}/"
    types = {name[len(prefix) :]: keys for name, keys in drafts.items() if name.lower().startswith(prefix)}
    if not types:
        parser.error(f"the provider writes no type of {options.namespace}")
    print(namespace_file(types), end="")


if __name__ == "__main__":
    main()
