resource "null_resource" "reports" {
  provisioner "local-exec" {
    command = <<-SCRIPT
      set -e
      az login --service-principal -u "$ARM_CLIENT_ID" -p "$ARM_CLIENT_SECRET" --tenant "$ARM_TENANT_ID" -o none
      az group create --name reports --location westeurope -o none
    SCRIPT
  }
}
