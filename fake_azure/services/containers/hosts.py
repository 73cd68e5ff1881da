"""The addresses and host names at which container groups and container apps are reached."""

from fake_azure.arm.envelope import location_of
from fake_azure.catalog.placeholders import expand
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.services.members import choice, linked


@on_write(Phase.DERIVE, "Microsoft.ContainerInstance/containerGroups")
def address_group(call: Call, write: Write) -> None:
    group = write.resource
    if address := group.read("properties.ipAddress", dict):
        is_private = choice(address, "type") == "private"
        documents.fill(address, expand({"ip": "{private_ip}" if is_private else "{public_ip}"}, group, call))
        if label := documents.read(address, "dnsNameLabel", str):
            documents.put(address, "fqdn", f"{label}.{location_of(group)}.azurecontainer.io")


@on_write(Phase.DERIVE, "Microsoft.App/containerApps")
def name_revision(call: Call, write: Write) -> None:
    """A change to the template makes a new revision."""
    app = write.resource
    template = documents.dump(app.read("properties.template", dict))
    suffix = app.read("properties.template.revisionSuffix", str) or call.seeds.hex(7, app.id, template)
    revision = f"{app.name}--{suffix}"
    app.put("properties.latestRevisionName", revision)
    app.put("properties.latestReadyRevisionName", revision)
    environment = linked(call, app, "properties.managedEnvironmentId", "Microsoft.App/managedEnvironments")
    if environment and (ingress := app.read("properties.configuration.ingress", dict)):
        domain = environment.read("properties.defaultDomain", str)
        domain = domain if documents.read(ingress, "external", bool) else f"internal.{domain}"
        documents.put(ingress, "fqdn", f"{app.name}.{domain}")
        app.put("properties.latestRevisionFqdn", f"{revision}.{domain}")
