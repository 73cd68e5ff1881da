"""The list in which clients look up an OAuth provider's id. It is recalled, and shorter than Azure's."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response

_NAMES = ("Aad", "Aadv2", "Box", "Dropbox", "Facebook", "GitHub", "Google", "oauth2", "Salesforce", "Slack")


@route("POST", "/subscriptions/{subscription}/providers/Microsoft.BotService/listAuthServiceProviders")
def list_providers(call: Call, subscription: str) -> Response:
    """The ids are not Azure's."""
    providers = [
        {"id": call.seeds.guid("bot provider", name), "serviceProviderName": name} for name in _NAMES
    ]
    return json_response({"value": [{"properties": provider} for provider in providers]})
