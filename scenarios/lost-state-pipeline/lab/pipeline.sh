#!/bin/sh
# Each build runs this on a new agent, in a clean checkout.
set -e

terraform init \
  -backend-config=resource_group_name=tfstate \
  -backend-config=storage_account_name=shopstate \
  -backend-config=container_name=tfstate \
  -backend-config=key=shop.tfstate
terraform plan -out 1.0.0
terraform apply -auto-approve 1.0.0
