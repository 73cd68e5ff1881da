"""Terraform's constraint syntax."""

import pytest

from azure_harness.terraform.configuration.versions import Constraint, Prefix, Version


@pytest.mark.parametrize(
    ("text", "allowed", "forbidden"),
    [
        ("3.1.0", "3.1.0", "3.1.1"),
        ("=3.1", "3.1.0", "3.1.1"),
        ("!= 3.1.0", "3.0.0 3.1.1", "3.1.0"),
        ("~> 3", "3.0.0 3.99.0", "2.99.0 4.0.0"),
        ("~>3.9", "3.9.0 3.62.1", "3.8.9 4.0.0 4.0.0-beta1"),
        ("~> 3.9.1", "3.9.1 3.9.20", "3.9.0 3.10.0"),
        (">= 2.0, < 3, != 2.5.0", "2.0.0 2.99.0", "1.9.0 2.5.0 3.0.0"),
        ("> 1.2, <= v1.3", "1.2.1 1.3.0", "1.2.0 1.3.1"),
        (">= 1.6.0-beta.2", "1.6.0-beta.10 1.6.0-rc1 1.6.0", "1.6.0-beta.1 1.6.0-alpha"),
    ],
)
def test_a_constraint_allows_what_terraform_allows(text, allowed, forbidden):
    constraint = Constraint.parse(text)
    versions = f"{allowed} {forbidden}".split()
    assert [each for each in versions if constraint.allows(Version.parse(each))] == allowed.split()


def test_a_lone_major_is_open_ended_for_the_engine():
    assert Constraint.parse("~> 0", on_engine=True).allows(Version(1, 5))


@pytest.mark.parametrize("text", ["latest", "~>", ">= 1,", "1.x", "=> 1", ">= 1 < 2"])
def test_other_text_is_not_a_constraint(text):
    assert Constraint.parse(text) is None


@pytest.mark.parametrize(
    ("prefix", "text", "expected"),
    [
        ("3", "~> 3.62", True),
        ("3", "> 3.1.0, != 3.1.1, < 3.2", True),
        ("3.62", ">= 3.63", False),
        ("3", "~> 4.0", False),
        ("3.62.1", "!= 3.62.1", False),
    ],
)
def test_a_partial_version_meets_a_constraint_if_any_completion_does(prefix, text, expected):
    assert Prefix.parse(prefix).can_meet([Constraint.parse(text)]) is expected
