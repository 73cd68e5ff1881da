variable "subnet_prefix" {}

module "infra" {
  source        = "../../infra"
  subnet_prefix = var.subnet_prefix
}
