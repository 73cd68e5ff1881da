"""Terraform's errors and plans, put into words."""

from azure_harness.terraform.diagnostics import errors_in
from azure_harness.terraform.plan import TerraformPlan
from azure_harness.terraform.plan_text import describe_plan


def test_errors_are_unboxed_unwrapped_and_told_apart_from_warnings():
    error = "\x1b[31m╷\x1b[0m\n│ Error: creating\n│ the group\n│ \n│     ├──────\n│     │ var.a is 1\n╵\n"
    output = f"Creating...\n{error}\nWarning: old\n\nvery old\n{error}\nError: plain\n\nand wrapped\n"
    assert errors_in(output) == ["Error: creating the group var.a is 1", "Error: plain and wrapped"]


def test_a_plan_names_nested_attributes_and_hides_sensitive_values():
    change = {
        "actions": ["update"],
        "before": {"id": "1", "config": [{"on": True, "tls": "1.2"}], "key": "hush", "logins": []},
        "after": {"config": [{"on": False, "tls": "1.2"}], "key": "hush!", "logins": [{"password": "hush"}]},
        "after_unknown": {"id": True},
        "before_sensitive": {"key": True},
        "after_sensitive": {"logins": [{"password": True}]},
    }
    plan = TerraformPlan.from_json({"resource_changes": [{"address": "t.app", "change": change}]})
    assert describe_plan(plan).splitlines() == [
        "0 to add, 1 to change, 0 to destroy",
        "t.app: update",
        "  config[0].on: true -> false",
        "  key: a sensitive value changes",
        "  logins[0]: a sensitive value changes",
    ]
