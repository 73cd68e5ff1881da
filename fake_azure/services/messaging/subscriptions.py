"""A topic's subscription shows its client's settings only if it is tied to a client."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write


@on_write(Phase.COERCE, "Microsoft.ServiceBus/namespaces/topics/subscriptions")
def drop_unused_client(call: Call, write: Write) -> None:
    if not write.resource.read("properties.isClientAffine", bool):
        write.resource.pop("properties.clientAffineProperties")
