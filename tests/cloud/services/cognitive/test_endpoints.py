import pytest


@pytest.mark.parametrize(
    ("kind", "subdomain", "host"),
    [
        ("Face", "", "eastus.api.cognitive.microsoft.com"),
        ("Face", "shop", "shop.cognitiveservices.azure.com"),
        ("OpenAI", "shop", "shop.openai.azure.com"),
    ],
)
def test_the_endpoint_follows_the_subdomain_and_the_kind(azure, kind, subdomain, host):
    body = {"location": "East US", "kind": kind, "properties": {"customSubDomainName": subdomain}}
    account = azure.put(azure.id("Microsoft.CognitiveServices/accounts/eyes"), body)
    assert account["properties"]["endpoint"] == f"https://{host}/"
