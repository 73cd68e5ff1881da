"""Real Terraform reaches the cloud by `metadata_host`, without the proxy."""

import select
import socket
from dataclasses import replace

import pytest

from azure_harness.runtime.sandbox.sandbox import Sandbox
from azure_harness.toolchain import ToolChoice
from fake_azure import Cloud
from tests.support.trees import write_tree

CONFIGURATION = """
provider "azurerm" {
  features {}
  metadata_host = "HOST"
}
data "azurerm_client_config" "me" {}
resource "azurerm_resource_group" "main" {
  name     = "main"
  location = "westeurope"
  tags = {
    resourceManager = "https://management.azure.com/"
    by              = data.azurerm_client_config.me.object_id
  }
}
resource "azurerm_virtual_network" "main" {
  name                = "main"
  location            = azurerm_resource_group.main.location
  resource_group_name = azurerm_resource_group.main.name
  address_space       = ["10.0.0.0/16"]
}
"""


@pytest.mark.e2e
@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_apply_and_destroy(tmp_path, host):
    cloud = Cloud(operation_length=1)
    choice = ToolChoice(providers={"azurerm": "4.74.0"})
    sandbox = Sandbox(cloud, choice, home=tmp_path / "home", timeout=300, host=host)
    with sandbox, socket.create_server(("127.0.0.1", 0)) as dead_end:
        # Go uses no proxy for loopback, so this one gets only what would have gone to Azure.
        nowhere = f"http://127.0.0.1:{dead_end.getsockname()[1]}"
        wiring = sandbox.environment.wiring
        rewired = {name: nowhere if value == sandbox.server.url else value for name, value in wiring.items()}
        rewired["GO_AZURE_SDK_SKIP_POLLING_DELAY"] = "true"  # Fast-forward knows a provider by its proxy.
        sandbox.environment = replace(sandbox.environment, wiring=rewired)
        secret = f"/{sandbox.server.control_token}" if host == "0.0.0.0" else ""
        main = CONFIGURATION.replace("HOST", f"127.0.0.1:{sandbox.server.port}{secret}")
        workspace = sandbox.workspace(write_tree(tmp_path / "project", {"main.tf": main}))
        applied = workspace.run("apply")
        assert applied.succeeded, applied.output
        assert cloud.resources()[0]["tags"]["by"] == cloud.identity.object_id
        assert workspace.is_converged()
        assert workspace.run("destroy").succeeded
        assert select.select([dead_end], [], [], 0)[0] == []
    assert cloud.resources() == []
