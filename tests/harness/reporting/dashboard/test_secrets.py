"""The dashboard shows no value that real Terraform calls sensitive, at any time."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from fake_azure import Hold, Match
from tests.support.dashboard import board_in
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

expect.set_options(timeout=60_000)

MODULE = """
terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}
provider "azurerm" {
  features {}
}
variable "pw" { sensitive = true }
variable "extra_tags" {
  type      = map(string)
  sensitive = true
}
resource "azurerm_resource_group" "g" {
  for_each = toset(["prod", "test"])
  name     = "shop-${each.key}"
  location = "westeurope"
  tags     = merge({ env = each.key }, var.extra_tags)
}
resource "azurerm_network_security_group" "x" {
  for_each            = toset(["prod", "test"])
  name                = "web-nsg"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.g[each.key].name
  tags = {
    conn = "user=admin;pw=${var.pw}"
    hash = md5("${each.key}${var.pw}")
    note = "open"
  }
}
"""
REFUSED = """
resource "azurerm_virtual_network" "refused" {
  name                = "hub"
  location            = "westeurope"
  resource_group_name = "shop-prod"
  address_space       = ["10.0.0.1/16"]
  tags                = { hash = md5("hub${var.pw}") }
}
"""
VARIABLES = 'pw = "Made-up-password-1"\nextra_tags = { owner = "team-blue" }\n'
# No variable holds these, so only Terraform can tell that they are sensitive.
HASHES = [hashlib.md5(f"{each}Made-up-password-1".encode()).hexdigest() for each in ("prod", "test", "hub")]


def leaks(board):
    news = json.dumps(board.news())
    return [each for each in ("Made-up", "team-blue", *HASHES) if each in news]


def terraform(board, command):
    return board.sandbox.run(["sh", "-c", f"terraform {command}"], cwd=board.sandbox.home.parent)


def security_group(page):
    return page.locator('button.resource[data-key*="/shop-prod/"][data-key$="/web-nsg"]')


def test_during_an_apply_after_a_refused_one_and_after_a_restart(page, tmp_path):
    write_tree(tmp_path, {"main.tf": MODULE, "terraform.tfvars": VARIABLES})
    details = page.get_by_label("Details")
    with board_in(tmp_path, real_time=False) as board, ThreadPoolExecutor() as pool:
        board.cloud.reset()
        page.goto(board.link)
        page.get_by_role("button", name="Mark changes from now").click()
        written = Hold(Match(method="PUT", group="shop-prod", name="web-nsg"), when="after")
        with board.cloud.faults.armed(written):
            applying = pool.submit(terraform, board, "apply -auto-approve")
            written.reached.result(120)
            security_group(page).click()
            expect(details).to_contain_text("hash = ***")
            expect(page.get_by_text("New values are hidden")).to_be_visible()
            assert leaks(board) == []
            written.release()
        assert applying.result().succeeded
        expect(details).to_contain_text("note = open")
        expect(details).to_contain_text("hash = ***")
        expect(security_group(page)).to_contain_text("added")
        names = page.locator("button.resource .name").all_inner_texts()
        assert sorted(names) == ["shop-prod", "shop-test", "web-nsg", "web-nsg"]

        (tmp_path / "refused.tf").write_text(REFUSED)
        assert "InvalidCIDRNotation" in terraform(board, "apply -auto-approve").output
        page.get_by_role("option").filter(has_text="PUT").filter(has_text="hub").click()
        expect(details).to_contain_text("The address prefix 10.0.0.1/16")
        expect(details).to_contain_text('"hash": "***"')
        assert leaks(board) == []

        assert terraform(
            board, "state rm azurerm_network_security_group.x azurerm_resource_group.g"
        ).succeeded
        saved = board.cloud.snapshot()
    (tmp_path / "terraform.tfvars").unlink()
    with board_in(tmp_path) as board:
        board.cloud.restore(saved)
        page.goto(board.link)
        expect(security_group(page)).to_contain_text("orphaned")
        security_group(page).click()
        expect(details).to_contain_text("note = open")
        expect(details).to_contain_text("hash = ***")
        expect(page.locator("button.resource")).to_have_count(4)
        assert leaks(board) == []
