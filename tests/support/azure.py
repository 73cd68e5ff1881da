"""A terse client for tests that speak to a cloud in process."""

from fake_azure import Cloud, Request, all_rules


class Azure:
    """A cloud with one resource group, `rg` in East US. Options go to the cloud."""

    def __init__(self, **options):
        self.cloud = Cloud(**options)
        self.subscription = f"/subscriptions/{self.cloud.identity.subscription_id}"
        self.group = self.add_group("rg")

    def add_group(self, name, location="eastus", **members):
        group = f"{self.subscription}/resourceGroups/{name}"
        self.put(group, {"location": location, **members})
        return group

    def id(self, relative, group=None):
        """The full id of `Microsoft.Network/virtualNetworks/hub` and the like."""
        return f"{group or self.group}/providers/{relative}"

    def ok(self, method, path, body=None, api_version=None):
        """The answer's JSON. The request must succeed."""
        response = self.cloud.arm(method, path, body, api_version)
        assert response.status < 300, response
        return response.json()

    def get(self, path, api_version=None):
        return self.ok("GET", path, None, api_version)

    def put(self, path, body, api_version=None):
        return self.ok("PUT", path, body, api_version)

    def delete(self, path, api_version=None):
        return self.ok("DELETE", path, None, api_version)

    def authorization(self, resource="https://management.azure.com"):
        """An Authorization header, from signing in as a client would."""
        identity = self.cloud.identity
        url = f"https://login.microsoftonline.com/{identity.tenant_id}/oauth2/token"
        form = f"client_id={identity.client_id}&resource={resource}".encode()
        return "Bearer " + self.cloud.handle(Request("POST", url, body=form)).json()["access_token"]

    def send(self, method, path, headers=None, content=b"", api_version="2021-04-01"):
        """The response to a request with headers or bytes of the test's own."""
        url = f"https://management.azure.com{path}?api-version={api_version}"
        all_headers = {"Authorization": self.authorization(), **(headers or {})}
        return self.cloud.handle(Request(method, url, all_headers, content))

    def exists(self, path):
        response = self.cloud.arm("GET", path)
        assert response.status in (200, 404), response
        return response.status == 200

    def names(self, collection):
        return [resource["name"] for resource in self.get(collection)["value"]]

    def refused(self, rule, method, path, body=None, api_version=None):
        """The journal's entry. That rule must refuse the request, with its own status, and change nothing."""
        before = self.cloud.resources()
        response = self.cloud.arm(method, path, body, api_version)
        assert self.last.refused_by == rule, response
        assert response.status == all_rules()[rule].error.status
        assert self.cloud.resources() == before
        return self.last

    def settle(self):
        """Let running operations end, in a cloud that was given an `operation_length`."""
        while any(
            (resource.get("properties") or {}).get("provisioningState") in ("Updating", "Deleting")
            for resource in self.cloud.resources()
        ):
            self.get(self.subscription)

    @property
    def last(self):
        return self.cloud.journal.since(self.cloud.journal.position - 1)[0]
