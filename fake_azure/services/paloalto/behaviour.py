"""A default that depends on the rest of the rule."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write


@on_write(Phase.DEFAULT, "PaloAltoNetworks.Cloudngfw/localRulestacks/localRules")
def default_protocol(call: Call, write: Write) -> None:
    rule = write.resource
    if not (rule.read("properties.protocol", str) or rule.read_list("properties.protocolPortList", str)):
        rule.put("properties.protocol", "application-default")
