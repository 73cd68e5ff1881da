"""Real Terraform applies, settles and destroys a module with every kind of machine."""

from pathlib import Path

import pytest

from tests.support.cli import fakeazure

MODULE = Path(__file__).parent / "modules" / "compute"


@pytest.mark.e2e
def test_every_kind_of_machine_settles():
    result = fakeazure("check", MODULE, "--azurerm", "4.74.0")

    assert result.returncode == 0, result.stdout + result.stderr
