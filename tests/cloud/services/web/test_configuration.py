"""What lies below an app or a slot: settings, logs, backup, publishing and networking."""

import re

import pytest

from tests.support.web import add_app, app_body, properties_of

SECRET = "hunter2"
SECRET_SECTIONS = {
    "appsettings": {"Db.Login": SECRET},
    "connectionStrings": {"orders": {"value": SECRET, "type": "SQLAzure"}},
    "azurestorageaccounts": {"uploads": {"type": "AzureFiles", "accessKey": SECRET}},
}


@pytest.fixture(params=["app", "slot"])
def host(request, azure, plan, app):
    return app if request.param == "app" else azure.put(f"{app}/slots/staging", app_body(plan))["id"]


def write(azure, path, **properties):
    return azure.put(path, {"properties": properties})["properties"]


def journal_text(azure):
    return "".join(entry.request_body + entry.response_body for entry in azure.cloud.journal.since())


@pytest.mark.parametrize(
    ("method", "path", "defaults"),
    [
        ("GET", "config/web", {"alwaysOn": False, "use32BitWorkerProcess": True, "scmType": "None"}),
        ("POST", "config/authsettings/list", {"enabled": False, "configVersion": "v1"}),
        ("GET", "config/authsettingsV2/list", {"platform": {"enabled": False, "runtimeVersion": "~1"}}),
        ("GET", "config/logs", {"failedRequestsTracing": {"enabled": False}}),
        ("GET", "config/slotConfigNames", {"appSettingNames": []}),
        ("GET", "sourcecontrols/web", {"repoUrl": None, "isManualIntegration": False}),
        ("GET", "basicPublishingCredentialsPolicies/ftp", {"allow": True}),
        ("GET", "networkConfig/virtualNetwork", {"subnetResourceId": None}),
    ],
)
def test_what_the_provider_reads_is_there_before_anybody_writes_it(azure, host, method, path, defaults):
    assert defaults.items() <= properties_of(azure, f"{host}/{path}", method).items()


@pytest.mark.parametrize(("name", "content"), [*SECRET_SECTIONS.items(), ("metadata", {"STACK": "node"})])
def test_a_put_replaces_a_dictionary(azure, host, name, content):
    section = f"{host}/config/{name}"
    assert properties_of(azure, f"{section}/list", "POST") == {}

    write(azure, section, **content)
    assert properties_of(azure, f"{section}/list", "POST") == content

    write(azure, section)
    assert properties_of(azure, f"{section}/list", "POST") == {}


@pytest.mark.parametrize(("name", "content"), SECRET_SECTIONS.items())
def test_secrets_stay_out_of_the_app_and_the_journal(azure, app, name, content):
    write(azure, f"{app}/config/{name}", **content)
    azure.ok("POST", f"{app}/config/{name}/list")

    assert SECRET not in str([azure.get(app), azure.get(f"{app}/config/web")])
    assert SECRET not in journal_text(azure)


def test_settings_in_an_apps_body_are_read_back_from_their_own_sections(azure, plan):
    configuration = {
        "appSettings": [{"name": "KEY", "value": SECRET}, {"name": "PORT", "value": 80}],
        "connectionStrings": [{"name": "orders", "connectionString": SECRET, "type": "MySql"}],
    }
    app = add_app(azure, plan, siteConfig=configuration)

    assert properties_of(azure, f"{app}/config/appsettings/list", "POST") == {"KEY": SECRET, "PORT": "80"}
    assert properties_of(azure, f"{app}/config/connectionstrings/list", "POST") == {
        "orders": {"value": SECRET, "type": "MySql"}
    }
    assert SECRET not in str([azure.get(app), azure.get(f"{app}/config/web")])
    assert SECRET not in journal_text(azure)


def test_a_slot_has_settings_of_its_own(azure, plan, app):
    slot = azure.put(f"{app}/slots/staging", app_body(plan))["id"]

    write(azure, f"{slot}/config/appsettings", MODE="staging")

    assert properties_of(azure, f"{app}/config/appsettings/list", "POST") == {}


def test_an_app_made_again_starts_with_no_settings(azure, plan, app):
    write(azure, f"{app}/config/appsettings", MODE="a")
    azure.delete(f"{app}?deleteEmptyServerFarm=false")

    assert properties_of(azure, f"{add_app(azure, plan)}/config/appsettings/list", "POST") == {}


def test_general_settings_merge(azure, host):
    write(azure, f"{host}/config/web", alwaysOn=True, netFrameworkVersion="v4.6")

    merged = write(azure, f"{host}/config/web", alwaysOn=None, ftpsState="Disabled")

    assert (merged["alwaysOn"], merged["ftpsState"]) == (True, "Disabled")
    assert merged["netFrameworkVersion"] == "v4.0"
    assert properties_of(azure, host)["siteConfig"]["alwaysOn"] is True


def test_restrictions_end_in_one_rule_for_everybody_else(azure, app):
    def names(rules):
        written = write(azure, f"{app}/config/web", ipSecurityRestrictions=rules)
        return [rule["name"] for rule in written["ipSecurityRestrictions"]]

    assert names([{"name": "office", "ipAddress": "203.0.113.0/24"}]) == ["office", "Deny all"]
    sent_back = properties_of(azure, f"{app}/config/web")["ipSecurityRestrictions"]
    assert names(sent_back) == ["office", "Deny all"]
    assert names([]) == ["Allow all"]


def test_logs_show_in_the_general_settings(azure, app):
    write(azure, f"{app}/config/logs", httpLogs={"fileSystem": {"enabled": True}})

    assert properties_of(azure, f"{app}/config/web")["httpLoggingEnabled"] is True


def test_the_newer_authentication_settings_mark_the_older(azure, app):
    write(azure, f"{app}/config/authsettingsV2", platform={"enabled": True})

    assert properties_of(azure, f"{app}/config/authsettings/list", "POST")["configVersion"] == "v2"


def test_a_backup_is_not_found_unless_one_is_set(azure, host):
    backup = f"{host}/config/backup"
    assert azure.cloud.arm("POST", f"{backup}/list").json()["Code"] == "NotFound"

    write(azure, backup, backupName="nightly")
    assert properties_of(azure, f"{backup}/list", "POST")["backupName"] == "nightly"

    azure.delete(backup)
    assert azure.cloud.arm("POST", f"{backup}/list").status == 404


def test_publishing_credentials_are_steady_and_kept_from_the_journal(azure, app):
    path = f"{app}/config/publishingcredentials/list"
    credentials = properties_of(azure, path, "POST")

    password = credentials["publishingPassword"]
    assert re.fullmatch("[A-Za-z0-9]{60}", password)
    assert credentials["scmUri"] == f"https://$shop:{password}@shop.scm.azurewebsites.net"
    assert properties_of(azure, path, "POST") == credentials
    assert password not in journal_text(azure)


def test_a_poll_of_the_credentials_finds_nothing(azure, host):
    assert azure.cloud.arm("GET", f"{host}/config/publishingcredentials").status == 404


def test_basic_authentication_is_switched_off_for_one_protocol(azure, app):
    policies = f"{app}/basicPublishingCredentialsPolicies"

    write(azure, f"{policies}/ftp", allow=False)

    assert [properties_of(azure, f"{policies}/{name}")["allow"] for name in ("ftp", "scm")] == [False, True]


def test_source_control_and_scm_type_agree(azure, app):
    source_control, general = f"{app}/sourcecontrols/web", f"{app}/config/web"
    write(azure, source_control, repoUrl="https://git.example.com/shop.git", isManualIntegration=True)
    assert properties_of(azure, general)["scmType"] == "ExternalGit"

    azure.delete(source_control)
    assert properties_of(azure, general)["scmType"] == "None"

    write(azure, general, scmType="LocalGit")
    assert properties_of(azure, source_control)["repoUrl"] == "https://shop.scm.azurewebsites.net"


def test_local_gits_url_cannot_be_sent_back_as_source_control(azure, app):
    source_control = f"{app}/sourcecontrols/web"
    write(azure, f"{app}/config/web", scmType="LocalGit")

    refusal = azure.refused("web.repository-is-elsewhere", "PUT", source_control, azure.get(source_control))

    assert refusal.error_code == "BadRequest"
    assert refusal.error_message == (
        "Operation not supported: RepoUrl https://shop.scm.azurewebsites.net is not supported."
    )
    write(azure, f"{app}/config/web", scmType="None")
    assert write(azure, source_control, repoUrl="https://git.example.com/shop.git")["repoUrl"]


def test_network_integration_is_the_apps_subnet(azure, app):
    delegation = {"name": "web", "properties": {"serviceName": "Microsoft.Web/serverFarms"}}
    network = azure.id("Microsoft.Network/virtualNetworks/hub")
    space = {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}}
    azure.put(network, {"location": "eastus", "properties": space})
    subnet, integration = f"{network}/subnets/web", f"{app}/networkConfig/virtualNetwork"
    write(azure, subnet, addressPrefix="10.0.0.0/24", delegations=[delegation])

    write(azure, integration, subnetResourceId=subnet)
    assert properties_of(azure, app)["virtualNetworkSubnetId"] == subnet

    azure.delete(integration)
    assert "virtualNetworkSubnetId" not in properties_of(azure, app)


@pytest.mark.parametrize(
    ("path", "properties"),
    [
        ("", {"serverFarmId": 7}),
        ("", {"siteConfig": []}),
        ("/config/web", {"alwaysOn": "yes"}),
        ("/config/web", {"appSettings": {"A": "b"}}),
        ("/config/web", {"ipSecurityRestrictions": ["Any"]}),
        ("/config/logs", {"httpLogs": 1}),
        ("/config/appsettings", []),
        ("/sourcecontrols/web", {"repoUrl": 1}),
    ],
)
def test_a_malformed_body_is_a_bad_request(azure, app, path, properties):
    before = azure.get(f"{app}/config/web")

    assert azure.cloud.arm("PUT", app + path, {"location": "eastus", "properties": properties}).status == 400
    assert azure.get(f"{app}/config/web") == before


def test_an_unknown_section_is_no_invented_success(azure, app):
    assert azure.cloud.arm("PUT", f"{app}/config/pushsettings", {"properties": {}}).status == 501
