"""An account answers at its custom subdomain, or else at its region's shared host."""

from fake_azure.catalog.regions import normalise
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write


@on_write(Phase.DERIVE, "Microsoft.CognitiveServices/accounts")
def set_endpoint(call: Call, write: Write) -> None:
    account = write.resource
    if subdomain := account.read("properties.customSubDomainName", str):
        service = "openai" if account.read("kind", str) == "OpenAI" else "cognitiveservices"
        host = f"{subdomain.lower()}.{service}.azure.com"
    else:
        host = f"{normalise(account.read('location', str) or '')}.api.cognitive.microsoft.com"
    account.put("properties.endpoint", f"https://{host}/")
