provider "azurerm" {
  features {}
}

locals {
  group    = azurerm_resource_group.main.name
  location = azurerm_resource_group.main.location
}

resource "azurerm_resource_group" "main" {
  name     = "containers"
  location = "westeurope"
}

resource "azurerm_virtual_network" "main" {
  name                = "main"
  resource_group_name = local.group
  location            = local.location
  address_space       = ["10.8.0.0/16"]
}

resource "azurerm_subnet" "nodes" {
  name                 = "nodes"
  resource_group_name  = local.group
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.8.0.0/20"]
}

data "azurerm_kubernetes_service_versions" "offered" {
  location = local.location
}

resource "azurerm_kubernetes_cluster" "main" {
  name                      = "main"
  resource_group_name       = local.group
  location                  = local.location
  dns_prefix                = "main"
  kubernetes_version        = data.azurerm_kubernetes_service_versions.offered.latest_version
  oidc_issuer_enabled       = true
  workload_identity_enabled = true
  azure_policy_enabled      = true

  default_node_pool {
    name           = "system"
    vm_size        = "Standard_D2s_v5"
    node_count     = 2
    vnet_subnet_id = azurerm_subnet.nodes.id
    upgrade_settings { max_surge = "10%" }
  }
  identity { type = "SystemAssigned" }
  key_vault_secrets_provider { secret_rotation_enabled = true }
  network_profile {
    network_plugin = "azure"
    network_policy = "calico"
  }
  maintenance_window {
    allowed {
      day   = "Sunday"
      hours = [1, 2]
    }
  }

  lifecycle {
    postcondition {
      condition     = self.kube_config[0].host == "https://${self.fqdn}:443"
      error_message = "The kubeconfig does not point at the cluster."
    }
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "work" {
  name                  = "work"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id
  orchestrator_version  = azurerm_kubernetes_cluster.main.kubernetes_version
  vm_size               = "Standard_D4s_v5"
  node_count            = 1
  vnet_subnet_id        = azurerm_subnet.nodes.id
  node_labels           = { tier = "work" }
  upgrade_settings { max_surge = "10%" }
}

data "azurerm_user_assigned_identity" "kubelet" {
  name                = "main-agentpool"
  resource_group_name = azurerm_kubernetes_cluster.main.node_resource_group
}

resource "azurerm_container_registry" "main" {
  name                = "containersmain"
  resource_group_name = local.group
  location            = local.location
  sku                 = "Premium"
  admin_enabled       = true
  georeplications { location = "northeurope" }
}

resource "azurerm_role_assignment" "pull" {
  scope                = azurerm_container_registry.main.id
  role_definition_name = "AcrPull"
  principal_id         = azurerm_kubernetes_cluster.main.kubelet_identity[0].object_id

  lifecycle {
    postcondition {
      condition     = self.principal_id == data.azurerm_user_assigned_identity.kubelet.principal_id
      error_message = "The kubelet's identity is not the one in the node resource group."
    }
  }
}

resource "azurerm_container_group" "job" {
  name                = "job"
  resource_group_name = local.group
  location            = local.location
  os_type             = "Linux"
  dns_name_label      = "containers-job"

  container {
    name                         = "job"
    image                        = "${azurerm_container_registry.main.login_server}/job:1"
    cpu                          = 1
    memory                       = 1.5
    environment_variables        = { MODE = "batch" }
    secure_environment_variables = { TOKEN = "not-a-real-token" }
    ports { port = 443 }
  }
  image_registry_credential {
    server   = azurerm_container_registry.main.login_server
    username = azurerm_container_registry.main.admin_username
    password = azurerm_container_registry.main.admin_password
  }
}

data "azurerm_platform_image" "ubuntu" {
  location  = local.location
  publisher = "Canonical"
  offer     = "0001-com-ubuntu-server-jammy"
  sku       = "22_04-lts"
}

resource "azurerm_linux_virtual_machine_scale_set" "agents" {
  name                            = "agents"
  resource_group_name             = local.group
  location                        = local.location
  sku                             = "Standard_D2s_v5"
  instances                       = 2
  admin_username                  = "builder"
  admin_password                  = "Not-a-real-passw0rd"
  disable_password_authentication = false
  custom_data                     = base64encode("#cloud-config")

  source_image_reference {
    publisher = data.azurerm_platform_image.ubuntu.publisher
    offer     = data.azurerm_platform_image.ubuntu.offer
    sku       = data.azurerm_platform_image.ubuntu.sku
    version   = data.azurerm_platform_image.ubuntu.version
  }
  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
  network_interface {
    name    = "main"
    primary = true
    ip_configuration {
      name      = "main"
      primary   = true
      subnet_id = azurerm_subnet.nodes.id
    }
  }
  extension {
    name                 = "setup"
    publisher            = "Microsoft.Azure.Extensions"
    type                 = "CustomScript"
    type_handler_version = "2.1"
    protected_settings   = jsonencode({ commandToExecute = "true" })
  }
}
