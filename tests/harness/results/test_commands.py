"""No command shows a sensitive value, whether or not a state ever held it. Every secret holds `Zq8`."""

import base64
import hashlib
import json
import re

import pytest

from tests.support.cli import fakeazure
from tests.support.scenarios import write_steps
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

REPORTS = [f"--{kind}=out.{kind}" for kind in ("json", "junit", "har", "html")]
GROUP = """
terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}
provider "azurerm" {
  features {}
}
resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "westeurope"
}
"""
NETWORK = """
resource "azurerm_virtual_network" "main" {
  name                = "main"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
  address_space       = %s
  tags                = %s
}
"""
# Azure refuses the range, and quotes it. Only a plan knows that it is sensitive.
MADE_RANGE = 'variable "host" { sensitive = true }' + NETWORK % ('["10.77.66.${var.host + 1}/16"]', "{}")
EVERY_KIND = (
    """
variable "plain" { sensitive = true }
variable "nested" { sensitive = true }
variable "ranges" { sensitive = true }
variable "heredoc" { sensitive = true }
variable "set" {
  type      = set(string)
  sensitive = true
}
variable "pin" {
  default   = 731
  sensitive = true
}
module "child" { source = "./child" }
resource "terraform_data" "late" { input = "late" }
output "group" {
  value     = azurerm_resource_group.main
  sensitive = true
}
output "id" {
  value     = azurerm_resource_group.main.id
  sensitive = true
}
resource "azurerm_automation_webhook" "main" {
  name                    = "hook"
  resource_group_name     = azurerm_resource_group.main.name
  automation_account_name = "absent"
  runbook_name            = "book"
  expiry_time             = "2099-01-01T00:00:00Z"
  uri                     = "https://example.test/Zq8-the-providers"
}
"""
    + NETWORK
    % (
        "var.ranges",
        """{
    a = var.nested.db.pass
    b = var.nested.name
    c = trimspace(var.heredoc)
    d = sensitive(file("secret.txt"))
    e = base64encode(var.plain)
    f = md5(var.plain)
    g = one(var.set)
    h = var.pin
    i = module.child.word
    j = sensitive("Zq8-${terraform_data.late.output}")
    k = jsonencode({ in = urlencode(var.plain) })
    z = "shown"
  }""",
    )
)
EVERY_FILE = {
    "m/main.tf": GROUP + EVERY_KIND,
    "m/child/main.tf": 'output "word" {\n value = strrev("dlihc-8qZ")\n sensitive = true\n}',
    "m/secret.txt": "Zq8-from-a-file",
    "m/terraform.tfvars": """
nested  = { name = "Zq8-name", db = { pass = "Zq8-nested" } }
ranges  = ["10.77.66.55/16"]
heredoc = <<EOT
Zq8-heredoc
EOT
""",
    "m/x.auto.tfvars.json": '{"set": ["Zq8-in-a-set"]}',
}


def all_that_shows(folder, *args, status=1):
    """By where it shows."""
    env = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": folder / "out.md"}
    done = fakeazure(*args, cwd=folder, env=env)
    assert done.returncode == status, done.stdout + done.stderr
    return {"console": done.stdout + done.stderr} | {
        each.name: each.read_text() for each in folder.glob("out.*")
    }


def leaks(shown, *more):
    pattern = re.compile("|".join([r"Zq8[\w-]*", r"10\.77\.66", *map(re.escape, more)]), re.IGNORECASE)
    return {where: found for where, text in shown.items() if (found := set(pattern.findall(text)))}


def test_a_refused_check_shows_no_secret_of_any_kind_and_keeps_its_ids(tmp_path):
    plain = b"Zq8 plain&"
    shown = all_that_shows(
        write_tree(tmp_path, EVERY_FILE), "check", "m", f"--var=plain={plain.decode()}", *REPORTS
    )
    assert len(shown) == 6
    assert leaks(shown, base64.b64encode(plain).decode()[:12], hashlib.md5(plain).hexdigest()) == {}
    assert re.search(r"PUT /subscriptions/[\w-]+/resourceGroups/shop -> 201", shown["console"])
    requests = json.loads(shown["out.json"])["stories"][0]["steps"][1]["requests"]
    bodies = {each["path"].split("/")[-1]: json.loads(each["body"]) for each in requests if each["body"]}
    assert bodies["main"]["tags"] == dict.fromkeys("abcdefghijk", "***") | {"z": "shown"}
    assert bodies["hook"]["properties"]["uri"] == "***"


def test_a_plan_that_fails_shows_no_secret(tmp_path):
    module = """
    variable "word" { sensitive = true }
    variable "passed" { default = "Zq8 passed on" }
    locals { made = strrev(var.word) }
    module "child" {
      source = "./child"
      name   = var.passed
    }
    data "azurerm_resource_group" "theirs" { name = strrev(var.group) }
    variable "group" { sensitive = true }
    """
    account = """
    resource "azurerm_storage_account" "main" {
      name                     = %s
      resource_group_name      = "shop"
      location                 = "westeurope"
      account_tier             = "Standard"
      account_replication_type = "LRS"
    }
    """
    variables = ["--var=word=edam 8qZ", "--var=group=puorg-8qZ"]
    files = {
        "m/main.tf": GROUP + module + account % "local.made",
        "m/child/main.tf": 'variable "name" { sensitive = true }' + account % "var.name",
    }
    shown = all_that_shows(write_tree(tmp_path, files), "check", "m", *variables, *REPORTS)
    errors = json.loads(shown["out.json"])["stories"][0]["steps"][0]["action"]["errors"]
    assert sum('name ("***") can only consist of lowercase letters' in each for each in errors) == 2
    assert re.search(r"GET /subscriptions/[\w-]+/resourceGroups/\*\*\*\(1\) -> 404", shown["console"])
    assert leaks(shown) == {}


def test_a_scenario_shows_no_secret_and_asking_for_a_plan_changes_no_step(tmp_path):
    steps = """
    - vars: {host: 54}
      terraform: apply
      expect: {fails: InvalidCIDRNotation}
    - run: terraform apply -auto-approve -var host=55
    """
    write_steps(tmp_path / "story", steps, {"main.tf": GROUP + MADE_RANGE})
    shown = all_that_shows(tmp_path, "run", "story", *REPORTS)
    assert leaks(shown) == {}
    assert 'set host = "***"' in shown["console"]
    assert "The address prefix *** in resource" in shown["console"]
    steps = json.loads(shown["out.json"])["stories"][0]["steps"]
    assert [step["requests"][-1]["code"] for step in steps] == ["InvalidCIDRNotation"] * 2


def test_what_exec_says_of_azures_answers_holds_no_secret(tmp_path):
    write_tree(tmp_path, {"main.tf": GROUP + MADE_RANGE})
    script = "TF_VAR_host=54 terraform apply -auto-approve > /dev/null 2>&1"
    shown = all_that_shows(tmp_path, "exec", "--", "sh", "-c", script)
    assert "The address prefix *** in resource" in shown["console"]
    assert leaks(shown) == {}


def test_pytests_reports_hold_no_secret(pytester):
    test = """
    import pytest

    @pytest.mark.fakeazure("m", vars={"host": 54, "word": "Zq8-in-the-test"})
    def test_it(terraform):
        print(terraform.vars["word"])
        terraform.apply()
    """
    write_tree(pytester.path, {"m/main.tf": GROUP + MADE_RANGE + 'variable "word" { sensitive = true }'})
    pytester.makepyfile(test)
    done = pytester.runpytest_subprocess("--junitxml=out.xml", "-o", "junit_logging=all")
    done.assert_outcomes(failed=1)
    shown = {"console": done.stdout.str(), "junit": (pytester.path / "out.xml").read_text()}
    assert all("The address prefix *** in resource" in each for each in shown.values())
    assert leaks(shown) == {}
