"""Apps and their slots: the plan that hosts each, and what follows from that."""

from fake_azure.arm.reading import require
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import azure_docs, azurerm_issue, issue, source
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.omitted import keep_omitted
from fake_azure.services.web.common import PLAN, SITE, SLOT
from fake_azure.services.web.errors import NOT_FOUND, WebError
from fake_azure.services.web.names import host_name, scm_host_name
from fake_azure.services.web.sections import section_of
from fake_azure.services.web.site_config import update_site_config
from fake_azure.services.web.webspaces import stamp_of, webspace_key

MOVE_WITHIN_WEBSPACE = Rule(
    name="web.move-within-webspace",
    says="An app moves only to a plan in its own webspace: one made in the same resource group and region, "
    "for the same operating system.",
    error=WebError(
        409,
        "Conflict",
        "Cannot change the site {site} to the App Service Plan {plan} due to hosting constraints.",
        "59602",
    ),
    evidence=(
        issue("Azure/azure-powershell", 17607),
        azurerm_issue(27798),
        azure_docs("app-service/app-service-plan-manage.md"),
    ),
    confidence=Confidence.RECORDED,
    caveat="That a move between Linux and Windows gets this same error is unverified.",
)
MOVE_DISCONNECTED = Rule(
    name="web.move-needs-no-integration",
    says="An app is disconnected from its virtual network before it moves to another plan.",
    error=WebError(
        400,
        "BadRequest",
        "Changing App Service Plans is not allowed when Regional VNET integration is enabled. Please "
        "disconnect from the VNET and then try again.",
        "",
    ),
    evidence=(azure_docs("app-service/app-service-plan-manage.md"), azurerm_issue(13642)),
    confidence=Confidence.DOCUMENTED,
    caveat="The status, the code and the message are recalled.",
)
PLAN_EXISTS = Rule(
    name="web.plan-exists",
    says="An app names an App Service plan that exists.",
    error=NOT_FOUND,
    evidence=(
        source(
            "Azure/azure-service-operator",
            "v2/internal/testsamples/recordings/Test_Samples_CreationAndDeletion/"
            "Test_Web_v20220301_CreationAndDeletion.yaml",
        ),
    ),
    confidence=Confidence.RECORDED,
    fixed=True,
)

# All that an app's own body shows of its configuration. The rest is at `config/web`.
_SHOWN_CONFIGURATION = ("numberOfWorkers", "linuxFxVersion", "alwaysOn", "http20Enabled")


@on_write(Phase.DEFAULT, SITE, SLOT)
def host_app(call: Call, write: Write) -> None:
    app = write.resource
    _keep_what_was_omitted(write)
    plan = _require_plan(call, app)
    if write.previous:
        _check_move(call, write.previous, plan)
    _place(call, app, plan)
    _name_hosts(call, app)
    update_site_config(app, app.read("properties.siteConfig", dict) or {})
    app.pop("properties.siteConfig")


@on_read(SITE, SLOT)
def show_app(call: Call, app: Resource, document: Document) -> None:
    configuration = section_of(app, "web")
    document["properties"]["siteConfig"] = {name: configuration[name] for name in _SHOWN_CONFIGURATION}
    if plan := call.store.get(_plan_id(call, app)):
        documents.put(document, "properties.sku", plan.read("sku.tier", str))
    if app.id.is_child:
        document["name"] = f"{app.id.top.name}/{app.name}"


def _check_move(call: Call, app: Resource, plan: Resource) -> None:
    if app.private["webspace"] != webspace_key(plan):
        call.refuse(MOVE_WITHIN_WEBSPACE, site=app.name, plan=plan.name)
    if app.read("properties.virtualNetworkSubnetId", str):
        present = _plan_id(call, app)
        if present != plan.id and call.store.exists(present):
            call.refuse(MOVE_DISCONNECTED)


def _keep_what_was_omitted(write: Write) -> None:
    """Unlike most PUTs, an app's resets nothing that it leaves out. azurerm_app_service counts on that."""
    if write.previous is None:
        return
    kept = (f"properties.{name}" for name in write.previous.body["properties"] if "." not in name)
    keep_omitted(write, "kind", "identity", *kept)


def _require_plan(call: Call, app: Resource) -> Resource:
    plan_id = _plan_id(call, app)
    plan = call.store.get(plan_id)
    if plan is None or not plan_id.is_a(PLAN):
        raise PLAN_EXISTS.refusal(kind="serverFarm", name=plan_id.name)
    return plan


def _plan_id(call: Call, app: Resource) -> ResourceId:
    """A bare name means a plan in the app's own group. A slot that names none shares its site's."""
    if named := app.read("properties.serverFarmId", str):
        return ResourceId.parse(named) or app.id.top.parent.below(PLAN, named)
    if app.id.is_child:
        return _plan_id(call, require(call, app.id.top))
    raise call.not_modelled("the default plan that Azure makes for an app with no serverFarmId")


def _place(call: Call, app: Resource, plan: Resource) -> None:
    """An app lives in its plan's webspace, whichever resource group the app itself is in."""
    stamp, webspace = stamp_of(call, plan), plan.read("properties.webSpace", str)
    app.private["webspace"] = webspace_key(plan)
    placement = {
        "serverFarmId": plan.id.text,
        "webSpace": webspace,
        "homeStamp": stamp.name,
        # Not from the app's own id: a name that the random provider chose then changes nothing else.
        "lastModifiedTimeUtc": call.seeds.timestamp(plan.id, "app modified"),
        "selfLink": f"https://{stamp.name}.api.azurewebsites.windows.net:454{plan.id.subscription}"
        f"/webspaces/{webspace}/sites/{app.id.top.name}",
        "ftpsHostName": f"ftps://{stamp.name}.ftp.azurewebsites.windows.net/site/wwwroot",
        "inboundIpAddress": stamp.inbound_address,
        "outboundIpAddresses": ",".join(stamp.outbound_addresses),
        "possibleOutboundIpAddresses": ",".join(stamp.possible_outbound_addresses),
        **{name: plan.read(f"properties.{name}", bool) for name in ("reserved", "hyperV", "isXenon")},
    }
    _set_properties(app, placement)
    app.put("kind", app.read("kind", str) or ("app,linux" if placement["reserved"] else "app"))


def _name_hosts(call: Call, app: Resource) -> None:
    hosts = {"Standard": host_name(app), "Repository": scm_host_name(app)}
    names = {
        "name": f"{app.id.top.name}({app.name})" if app.id.is_child else app.name,
        "repositorySiteName": app.id.top.name,
        "defaultHostName": host_name(app),
        "hostNames": [host_name(app)],
        "enabledHostNames": list(hosts.values()),
        "hostNameSslStates": [
            {"name": host, "sslState": "Disabled", "hostType": kind} for kind, host in hosts.items()
        ],
        "customDomainVerificationId": call.seeds.hex(64, app.id.subscription, "domain verification").upper(),
    }
    _set_properties(app, names)


def _set_properties(app: Resource, properties: Document) -> None:
    for name, value in properties.items():
        app.put(f"properties.{name}", value)
