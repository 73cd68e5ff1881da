locals {
  parameters = jsonencode(jsondecode(file("${path.module}/parameters.json")).parameters)
}
