"""The generated pages match the code, and the manual's links lead somewhere."""

import re

import pytest

from tools.generate_docs import DOCS, PAGES

ROOT = DOCS.parent
MANUAL = sorted([ROOT / "README.md", *DOCS.glob("*.md"), *ROOT.glob("scenarios/*/README.md")])


@pytest.mark.parametrize("name", PAGES)
def test_generated_page_is_current(name):
    assert (DOCS / name).read_text(encoding="utf-8") == PAGES[name](), "run `make docs`"


def test_relative_links_lead_to_files():
    broken = [
        (page.name, link)
        for page in MANUAL
        for link in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text(encoding="utf-8"))
        if not (page.parent / link).exists()
    ]
    assert broken == []


def test_readme_links_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in DOCS.glob("*.md") if f"docs/{page.name}" not in readme] == []
