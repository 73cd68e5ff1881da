"""App Service plans and apps for tests that speak to a cloud in process."""


def plan_id(azure, name="plan", group=None):
    return azure.id(f"Microsoft.Web/serverfarms/{name}", group)


def app_id(azure, name="shop", group=None):
    return azure.id(f"Microsoft.Web/sites/{name}", group)


def app_body(plan, **properties):
    return {"location": "eastus", "properties": {"serverFarmId": plan, **properties}}


def add_plan(azure, name="plan", group=None, location="eastus", sku="S1", **properties):
    plan = plan_id(azure, name, group)
    azure.put(plan, {"location": location, "sku": {"name": sku}, "properties": properties})
    return plan


def add_app(azure, plan, name="shop", group=None, **properties):
    app = app_id(azure, name, group)
    azure.put(app, app_body(plan, **properties))
    return app


def properties_of(azure, path, method="GET"):
    return azure.ok(method, path)["properties"]
