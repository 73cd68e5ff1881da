"""Real Terraform applies, settles and destroys a module with every network type."""

from pathlib import Path

import pytest

from tests.support.cli import fakeazure

MODULE = Path(__file__).parent / "modules" / "network"


@pytest.mark.e2e
@pytest.mark.parametrize("azurerm", ["4.74.0", "3.62.1"])
def test_every_network_type_settles(azurerm):
    result = fakeazure("check", MODULE, "--azurerm", azurerm)

    assert result.returncode == 0, result.stdout + result.stderr
    assert f"azurerm {azurerm}" in result.stdout + result.stderr
