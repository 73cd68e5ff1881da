"""Parameters that come from a Key Vault."""

import pytest

from tests.support.deployments import nested, output, path, request, template
from tests.support.keyvault import Vault

MEASURE = template(
    parameters={"password": {"type": "securestring"}},
    outputs={"size": output("[length(parameters('password'))]", "int")},
)


def referring(body, vault_id, secret="db", **members):
    reference = {"keyVault": {"id": vault_id}, "secretName": secret, **members}
    body["properties"]["parameters"] = {"password": {"reference": reference}}
    return body


@pytest.fixture
def vault(azure):
    vault = Vault(azure, enabledForTemplateDeployment=True)
    vault.ok("PUT", "secrets/db", {"value": "hunter2"})
    return vault


def test_the_template_gets_the_secret_and_the_history_gets_the_reference(azure, vault):
    body = referring(request(MEASURE), vault.id)
    azure.put(path(azure), body)
    shown = azure.get(path(azure))["properties"]
    assert shown["outputs"]["size"]["value"] == len("hunter2")
    assert (
        shown["parameters"]["password"]
        == {"type": "SecureString"} | body["properties"]["parameters"]["password"]
    )
    assert "hunter2" not in repr(azure.cloud.journal.since(0))


def test_a_nested_deployment_can_ask_for_an_earlier_version(azure, vault):
    first = vault.ok("GET", "secrets/db")["id"].rpartition("/")[2]
    vault.ok("PUT", "secrets/db", {"value": "a longer one"})
    inner = referring(nested("inner", MEASURE), vault.id, secretVersion=first)
    azure.put(path(azure), request(template(inner)))
    assert azure.get(path(azure, name="inner"))["properties"]["outputs"]["size"]["value"] == len("hunter2")


def test_the_vault_and_the_secret_exist_and_the_vault_consents(azure, vault):
    def refused(rule, *where):
        return azure.refused(rule, "PUT", path(azure), referring(request(MEASURE), *where)).error_message

    refused("arm.body-is-json", vault.id, "")
    assert f"'{vault.id}2' could not be found" in refused(
        "deployments.referenced-vault-exists", f"{vault.id}2"
    )
    assert "'NotFound'" in refused("deployments.referenced-secret-exists", vault.id, "other")
    Vault(azure, enabledForTemplateDeployment=False)
    assert "'Forbidden'" in refused("deployments.referenced-vault-consents", vault.id)
