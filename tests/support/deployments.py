"""Terse templates and deployments for tests."""

DEPLOYMENTS = "Microsoft.Resources/deployments"
NETWORKS = "Microsoft.Network/virtualNetworks"
SECURITY_GROUPS = "Microsoft.Network/networkSecurityGroups"
SCHEMA = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"


def template(*listed, **sections):
    return {"$schema": SCHEMA, "contentVersion": "1.0.0.0", "resources": list(listed), **sections}


def resource(resource_type, name, **members):
    return {"type": resource_type, "apiVersion": "2023-09-01", "name": name, "location": "eastus", **members}


def security_group(name, **members):
    return resource(SECURITY_GROUPS, name, **members)


def network(name, *subnets, **members):
    properties = {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": list(subnets)}
    return resource(NETWORKS, name, properties=properties, **members)


def subnet(name, prefix, **properties):
    return {"name": name, "properties": {"addressPrefix": prefix, **properties}}


def nested(name, inner, scope="inner", given=None, **members):
    properties = request(inner, given)["properties"] | {"expressionEvaluationOptions": {"scope": scope}}
    return {
        "type": DEPLOYMENTS,
        "apiVersion": "2022-09-01",
        "name": name,
        "properties": properties,
        **members,
    }


def output(value, kind="string"):
    return {"type": kind, "value": value}


def request(document, given=None, mode="Incremental"):
    parameters = {name: {"value": value} for name, value in (given or {}).items()}
    return {
        "location": "eastus",
        "properties": {"mode": mode, "template": document, "parameters": parameters},
    }


def path(azure, scope=None, name="main"):
    return azure.id(f"{DEPLOYMENTS}/{name}", scope)


def deploy(azure, document, given=None, mode="Incremental", scope=None, state="Succeeded"):
    """The properties of the ended deployment, which must be in that state."""
    azure.put(path(azure, scope), request(document, given, mode))
    properties = azure.get(path(azure, scope))["properties"]
    assert properties["provisioningState"] == state, properties.get("error")
    return properties


def outputs(azure, document, given=None, scope=None):
    return {
        name: shown["value"] for name, shown in deploy(azure, document, given, scope=scope)["outputs"].items()
    }
