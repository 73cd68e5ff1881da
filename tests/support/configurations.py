"""Small Terraform configurations and states for tests of the shim."""

import json

NO_PROVIDER = 'resource "terraform_data" "a" {}\n'

# The second resource's provisioner writes its id to `pid` and then waits, unless `go` exists.
HANGS_MIDWAY = """
resource "terraform_data" "a" {}
resource "terraform_data" "b" {
  depends_on = [terraform_data.a]
  provisioner "local-exec" {
    command = "echo $$ > pid; until [ -e go ]; do sleep 0.05; done"
  }
}
"""

REAL_STATE = json.dumps(
    {"version": 4, "terraform_version": "1.5.7", "serial": 7, "lineage": "real-lineage", "resources": []}
)

USERS_LOCK_FILE = """provider "registry.terraform.io/hashicorp/azurerm" {
  version = "3.1.0"
  hashes  = ["zh:0000000000000000000000000000000000000000000000000000000000000000"]
}
"""


def resource_group(version="4.74.0"):
    return f"""
terraform {{
  required_providers {{
    azurerm = {{ source = "hashicorp/azurerm", version = "{version}" }}
  }}
}}
provider "azurerm" {{
  features {{}}
}}
variable "location" {{ default = "westeurope" }}
resource "azurerm_resource_group" "main" {{
  name     = "main"
  location = var.location
}}
"""
