"""Real Terraform applies, settles and destroys a plain and an injected Databricks workspace."""

from pathlib import Path

import pytest

from tests.support.cli import fakeazure

MODULE = Path(__file__).parent / "modules" / "databricks"


@pytest.mark.e2e
@pytest.mark.parametrize("azurerm", ["4.74.0", "3.62.1"])
def test_both_workspaces_settle_and_leave_nothing(azurerm):
    result = fakeazure("check", MODULE, "--azurerm", azurerm)

    assert result.returncode == 0, result.stdout + result.stderr
    assert "orphan" not in result.stdout
