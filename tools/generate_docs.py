"""Writes the pages under docs/ that come from the code. A test fails when one is out of date."""

from pathlib import Path

from tools.catalog_schema import catalog_schema
from tools.coverage.page import coverage_page
from tools.rule_reference import rule_reference

DOCS = Path(__file__).parent.parent / "docs"
PAGES = {"catalog.schema.json": catalog_schema, "coverage.md": coverage_page, "rules.md": rule_reference}

if __name__ == "__main__":
    for name, write_page in PAGES.items():
        (DOCS / name).write_text(write_page(), encoding="utf-8")
