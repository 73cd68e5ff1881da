locals {
  parameters = file("${path.module}/parameters.json")
}
