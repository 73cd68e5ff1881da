"""How a step finds the plan behind each kind of Terraform command."""

import pytest

from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import ToolChoice
from tests.support.scenarios import play_steps, told

MAIN = """
terraform {
  backend "http" {}
}
variable "text" {}
resource "terraform_data" "one" { input = var.text }
resource "terraform_data" "two" {}
output "text" { value = terraform_data.one.output }
"""
STEPS = """
    - vars: {text: first}
      terraform: plan -detailed-exitcode
      expect: {exit: 2, to_add: 2}
    - terraform: apply -auto-approve -target terraform_data.one -parallelism 1 -var 'text=a b'
      expect: {to_add: 1, added: 1, outputs: {text: a b}, converged: false}
    - expect:
        plan: {terraform_data.one: {action: update, attributes: input}, terraform_data.two: create}
    - run: terraform apply -auto-approve
      expect: {added: 1, changed: 1, plan: {terraform_data.two: no-op}, converged: true}
    - terraform: destroy
      expect: {to_destroy: 2, output: Destroy complete!, state: {terraform_data.one: absent}}
"""


@pytest.mark.e2e
def test_each_step_sees_its_own_plan_and_the_backend_is_never_used(tmp_path):
    result = play_steps(tmp_path, STEPS, {"main.tf": MAIN}, Settings(ToolChoice("terraform", "1.15.5")))
    assert result.passed, told(result)
