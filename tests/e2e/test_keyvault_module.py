"""Real Terraform applies, settles and destroys a vault with a policy, a secret, keys and certificates."""

from pathlib import Path

import pytest

from tests.support.cli import fakeazure

MODULE = Path(__file__).parent / "modules" / "keyvault"


@pytest.mark.e2e
@pytest.mark.parametrize("azurerm", ["4.74.0", "3.62.1"])
def test_a_vault_and_what_it_holds_settle(azurerm):
    result = fakeazure("check", MODULE, "--azurerm", azurerm)

    assert result.returncode == 0, result.stdout + result.stderr
    assert f"azurerm {azurerm}" in result.stdout + result.stderr
