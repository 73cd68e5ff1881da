import pytest

from fake_azure.core.store import Store
from tests.support.azure import Azure

LOCKS = "/providers/Microsoft.Authorization/locks"
DELETE = "authorization.lock-blocks-delete"
HOLDER = "authorization.lock-protects-holder"
WRITE = "authorization.read-only-lock-blocks-write"
SCOPES = ["subscription", "group", "network", "subnet"]
SUBNET = {"properties": {"addressPrefix": "10.0.1.0/24"}}
EMPTY_NETWORK = {
    "location": "eastus",
    "properties": {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": []},
}


class Estate(Azure):
    """A subnet in a network in a group."""

    def __init__(self, **options):
        super().__init__(**options)
        self.network = self.id("Microsoft.Network/virtualNetworks/hub")
        self.subnet = f"{self.network}/subnets/web"
        self.put(self.network, EMPTY_NETWORK)
        self.put(self.subnet, SUBNET)

    def lock(self, scope, level="CanNotDelete", name="keep"):
        return self.put(f"{scope}{LOCKS}/{name}", {"properties": {"level": level}})["id"]

    def app(self):
        plan, app = self.id("Microsoft.Web/serverfarms/plan"), self.id("Microsoft.Web/sites/shop")
        self.put(plan, {"location": "eastus", "sku": {"name": "S1"}})
        self.put(app, {"location": "eastus", "properties": {"serverFarmId": plan}})
        return app


@pytest.fixture
def estate():
    return Estate()


def message(scope, operation, locked):
    return (
        f"The scope '{scope}' cannot perform {operation} operation because following scope(s) are locked: "
        f"'{locked}'. Please remove the lock and try again."
    )


@pytest.mark.parametrize("scope", SCOPES)
def test_life_cycle(estate, scope):
    lock = f"{getattr(estate, scope)}{LOCKS}/keep"
    body = {"properties": {"level": "ReadOnly", "notes": "Audit"}}
    assert estate.cloud.arm("PUT", lock, body).status == 201
    assert estate.get(lock) == {"id": lock, "name": "keep", "type": "Microsoft.Authorization/locks", **body}
    assert estate.cloud.arm("PUT", lock, body).status == 200
    assert [estate.cloud.arm("DELETE", lock).status for _ in range(2)] == [200, 204]
    assert not estate.exists(lock)
    assert estate.last.error_code == "LockNotFound"


@pytest.mark.parametrize("level", ["CanNotDelete", "ReadOnly"])
@pytest.mark.parametrize("scope", SCOPES)
def test_a_lock_blocks_deletion_until_it_is_removed(estate, scope, level):
    lock = estate.lock(getattr(estate, scope), level)
    refusal = estate.refused(DELETE, "DELETE", estate.subnet)
    assert refusal.error_code == "ScopeLocked"
    assert refusal.error_message == message(estate.subnet, "delete", getattr(estate, scope))
    estate.delete(lock)
    estate.delete(estate.subnet)
    assert not estate.exists(estate.subnet)


@pytest.mark.parametrize("scope", SCOPES)
def test_the_strictest_lock_wins(estate, scope):
    estate.lock(estate.subnet, name="mild")
    estate.put(estate.subnet, SUBNET)
    estate.lock(getattr(estate, scope), "readonly")
    refusal = estate.refused(WRITE, "PUT", estate.subnet, SUBNET)
    assert refusal.error_message == message(estate.subnet, "write", getattr(estate, scope))
    assert estate.exists(estate.subnet)


def test_read_only_blocks_new_resources_patches_and_tags_in_its_own_group_alone(estate):
    estate.lock(estate.group, "ReadOnly")
    estate.refused(WRITE, "PUT", f"{estate.network}/subnets/new", SUBNET)
    estate.refused(WRITE, "PATCH", estate.group, {"tags": {"a": "b"}})
    estate.refused(WRITE, "PUT", f"{estate.network}/providers/Microsoft.Resources/tags/default", {})
    neighbour = estate.add_group("rg2")
    estate.delete(neighbour)
    assert not estate.exists(neighbour)


def test_only_read_only_blocks_an_action_that_lists_secrets(estate):
    app = estate.app()
    estate.lock(app)
    estate.ok("POST", f"{app}/config/appsettings/list")
    estate.lock(app, "ReadOnly")
    estate.refused(WRITE, "POST", f"{app}/config/appsettings/list")
    assert estate.refused(WRITE, "POST", f"{app}/restart").error_message == message(app, "write", app)


def test_an_extension_resource_inherits_the_lock(estate):
    setting = f"{estate.network}/providers/Microsoft.Insights/extensions/audit"
    estate.lock(estate.network)
    estate.put(setting, {})
    estate.refused(DELETE, "DELETE", setting)
    estate.lock(estate.network, "ReadOnly")
    estate.refused(WRITE, "PUT", f"{setting}-2", {})


@pytest.mark.parametrize("holder", ["group", "network"])
def test_a_lock_inside_stops_the_whole_deletion(estate, holder):
    estate.lock(estate.subnet)
    estate.lock(estate.subnet, name="again")
    refusal = estate.refused(HOLDER, "DELETE", getattr(estate, holder))
    assert refusal.error_message == message(getattr(estate, holder), "delete", estate.subnet)


def test_a_parent_put_drops_a_locked_child_with_its_lock(estate):
    estate.lock(estate.subnet)
    estate.put(estate.network, EMPTY_NETWORK)
    assert not estate.exists(estate.subnet)
    assert estate.names(estate.subscription + LOCKS) == []


def test_no_lock_outlives_its_scope():
    estate = Estate(without_rules=[DELETE, HOLDER])
    for scope in (estate.group, estate.subnet, estate.app()):
        estate.lock(scope)
    estate.delete(estate.group)
    assert estate.cloud.resources() == []


def test_lists_hold_inherited_locks_and_at_scope_leaves_out_those_inside(estate):
    for scope in SCOPES:
        estate.lock(getattr(estate, scope), name=scope)
    estate.lock(estate.add_group("rg2"), name="elsewhere")
    for depth, scope in enumerate(SCOPES, 1):
        listed = estate.names(f"{getattr(estate, scope)}{LOCKS}?$filter=atScope()")
        assert sorted(listed) == sorted(SCOPES[:depth])
    assert sorted(estate.names(estate.group + LOCKS)) == sorted(SCOPES)
    assert sorted(estate.names(estate.subscription + LOCKS)) == sorted([*SCOPES, "elsewhere"])
    assert estate.names(f"{estate.group}/resources") == ["hub"]


@pytest.mark.parametrize(
    "spelling",
    [
        "/{subscription}/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/hub",
        "{subscription}/resourcegroups/RG/providers/Microsoft.Network//virtualNetworks/hub",
    ],
    ids=["doubled slash", "empty parent path"],
)
def test_every_spelling_of_a_scope_names_the_same_lock(estate, spelling):
    locks = spelling.format(subscription=estate.subscription) + LOCKS
    content = b'{"properties": {"level": "CanNotDelete"}}'
    made = estate.send("PUT", f"{locks}/keep", content=content, api_version="2016-09-01").json()
    assert made["id"] == f"{estate.network}{LOCKS}/keep"
    assert estate.send("GET", f"{locks}/keep").json() == made
    assert estate.send("GET", locks).json() == {"value": [made]}
    estate.refused(DELETE, "DELETE", estate.network.upper())
    assert estate.send("DELETE", f"{locks}/keep").status == 200


@pytest.mark.parametrize("properties", [{}, {"level": "Frozen"}, {"level": 1}, []])
def test_a_lock_needs_a_level(estate, properties):
    estate.refused("arm.body-is-json", "PUT", f"{estate.group}{LOCKS}/keep", {"properties": properties})


def test_a_lock_needs_its_scope(estate):
    lock = f"{estate.network}-2{LOCKS}/keep"
    assert estate.cloud.arm("PUT", lock, {"properties": {"level": "ReadOnly"}}).status == 404
    assert not estate.exists(lock)


def test_a_missing_group_is_reported_before_a_lock(estate):
    estate.lock(estate.subscription, "ReadOnly")
    estate.cloud.arm("DELETE", f"{estate.group}-2")
    assert estate.last.error_code == "ResourceGroupNotFound"
    estate.refused(WRITE, "PUT", f"{estate.group}-2", {"location": "eastus"})


def test_finding_a_lock_loads_no_other_resource(estate, monkeypatch):
    estate.lock(estate.subnet)
    loaded, load = [], Store._load
    monkeypatch.setattr(Store, "_load", lambda store, keys: loaded.extend(keys) or load(store, keys))
    assert estate.cloud.arm("DELETE", estate.group).status == 409
    assert loaded == [f"{estate.subnet}{LOCKS}/keep".lower()]
