"""A bot's channels and identity providers."""


def test_a_channels_secret_shows_only_with_its_keys(azure):
    bot = azure.put(azure.id("Microsoft.BotService/botServices/help"), {"location": "global"})["id"]
    settings = {"phone": "1", "authToken": "secret"}

    channel = azure.put(f"{bot}/channels/SmsChannel", {"properties": {"properties": settings}})

    assert channel["properties"]["properties"] == {"phone": "1"}
    assert azure.ok("POST", f"{channel['id']}/listChannelWithKeys")["properties"]["properties"] == settings


def test_each_identity_provider_has_an_id_of_its_own(azure):
    listed = azure.ok("POST", f"{azure.subscription}/providers/Microsoft.BotService/listAuthServiceProviders")

    ids = {one["properties"]["serviceProviderName"]: one["properties"]["id"] for one in listed["value"]}
    assert ids["Aadv2"] != ids["GitHub"]
