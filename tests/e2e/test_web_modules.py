"""Real Terraform applies, revises and destroys modules with the App Service types, old and new."""

import shutil
from pathlib import Path

import pytest

from tests.support.cli import fakeazure

MODULES = Path(__file__).parent / "modules"
LIFE_CYCLE = """
terraform init
for revised in false true; do
  terraform apply -auto-approve -var revised=$revised
  terraform plan -detailed-exitcode -var revised=$revised
done
terraform destroy -auto-approve -var revised=true
"""


@pytest.mark.e2e
@pytest.mark.parametrize(("module", "azurerm"), [("web-apps", "4.74.0"), ("web-legacy", "2.46.0")])
def test_apps_settle_when_made_and_when_revised(module, azurerm, tmp_path):
    folder = shutil.copytree(MODULES / module, tmp_path / module)

    result = fakeazure("exec", "--azurerm", azurerm, "--", "bash", "-ec", LIFE_CYCLE, cwd=folder)

    assert result.returncode == 0, result.stdout + result.stderr
    assert f"hashicorp/azurerm v{azurerm}" in result.stdout
    assert result.stdout.count("No changes.") == 2
