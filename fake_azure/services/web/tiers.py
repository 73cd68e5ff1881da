"""What a plan's tier and operating system allow its apps, and how many free plans there may be."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.web.common import PLAN, SITE, SLOT, plan_of, reference
from fake_azure.services.web.errors import WebError
from fake_azure.services.web.restrictions import check_restrictions
from fake_azure.services.web.sections import section_of

_CONFLICT = WebError(409, "Conflict", "There was a conflict. {reason}", "01020")
_NOT_ALLOWED = (
    "as the plan does not allow it. For more information on pricing and features, please see: "
    "https://aka.ms/appservicepricingdetails"
)
_SCALING_DOWN = "Scaling a plan down under such an app gets the same answer, whose wording is unverified."
_PER_REGION = "The fake counts in each region, as Azure is recalled to do today."
_MOST_FREE_PLANS = 10
_STACKS_WITHOUT_VERSION = ("sitecontainers", "docker")

ALWAYS_ON = Rule(
    name="web.always-on-needs-workers",
    says="Always On is not available on a Free, Shared or Consumption plan.",
    error=_CONFLICT,
    evidence=(
        issue("microsoft/HealthBotContainerSample", 51),
        issue("Azure/azure-cli", 9567),
        issue("Azure/azure-quickstart-templates", 7747),
    ),
    confidence=Confidence.REPORTED,
    caveat=_SCALING_DOWN,
)
WORKER_BITS = Rule(
    name="web.64-bit-needs-workers",
    says="An app on a Free or Shared plan runs in a 32-bit worker process.",
    error=_CONFLICT,
    evidence=(azurerm_issue(25961),),
    confidence=Confidence.REPORTED,
    caveat=f"The extended code is unverified. {_SCALING_DOWN}",
)
SLOT_LIMIT = Rule(
    name="web.slots-within-tier",
    says="An app has no slots on Free, Shared and Basic, 1 on Consumption, 5 on Standard and 20 on Premium.",
    error=WebError(
        409,
        "Conflict",
        "Cannot complete the operation because the site will exceed the number of slots allowed for the "
        "'{tier}' SKU.",
        "",
    ),
    evidence=(issue("microsoft/vscode-azureappservice", 520), issue("MicrosoftDocs/azure-docs", 24123)),
    confidence=Confidence.REPORTED,
    caveat=f"The limits above zero are recalled, and the extended code is unknown. {_SCALING_DOWN}",
)
LINUX_STACK = Rule(
    name="web.linux-stack-needs-linux-plan",
    says="An app has a linuxFxVersion only on a Linux plan, which is one with `reserved` set.",
    error=WebError(400, "BadRequest", "The parameter {name} has an invalid value.", "01007"),
    evidence=(issue("CompositionalIT/farmer", 41),),
    confidence=Confidence.REPORTED,
    caveat="The extended code is unverified.",
)
STACK_FORM = Rule(
    name="web.linux-stack-form",
    says="A linuxFxVersion is a stack and a version with a bar between them, as in NODE|20-lts.",
    error=LINUX_STACK.error,
    evidence=(issue("microsoft/azure-pipelines-tasks", 19885),),
    confidence=Confidence.REPORTED,
    caveat="The extended code is unverified. Whether Azure offers that stack and version is not checked.",
)
SETTING_NAME = Rule(
    name="web.linux-setting-name",
    says="The name of a Linux app's setting has no colon. Two underscores stand for one.",
    error=WebError(400, "BadRequest", "AppSetting with name '{name}' is not allowed.", "04072"),
    evidence=(issue("microsoft/fhir-server", 783), issue("Azure/azure-functions-host", 2759)),
    confidence=Confidence.REPORTED,
    caveat="The portal refuses other characters too, and Azure some prefixes. Those pass here.",
)
INTEGRATION_KEEPS_TIER = Rule(
    name="web.integration-keeps-tier",
    says="A plan cannot be scaled down to Free or Shared while an app on it is in a virtual network.",
    error=WebError(
        400,
        "BadRequest",
        "The new SKU does not support Regional VNET integration which some apps are still using. Please "
        "disconnect apps from Regional VNET integration and try again",
        "",
    ),
    evidence=(issue("Azure/bicep", 6725),),
    confidence=Confidence.REPORTED,
    caveat="Reported for Basic, which has the feature today. The status and the codes are unverified.",
)
FREE_PLANS = Rule(
    name="web.free-plan-limit",
    says="A subscription has at most 10 Free plans in a region.",
    error=WebError(
        409,
        "Conflict",
        "The maximum number of {tier} ServerFarms allowed in a Subscription is {limit}.",
        "59301",
    ),
    evidence=(issue("Azure/azure-cli", 1007),),
    confidence=Confidence.RECORDED,
    caveat=f"Recorded in 2016. {_PER_REGION}",
)
FREE_LINUX_PLANS = Rule(
    name="web.free-linux-plan-limit",
    says="A subscription has at most one Free Linux plan in a region.",
    error=WebError(
        400, "BadRequest", "Exceeded the limit of 1 free tier linux server farm per subscription.", ""
    ),
    evidence=(issue("microsoft/vscode-azureappservice", 1721),),
    confidence=Confidence.REPORTED,
    caveat=f"Reported in 2020, without an extended code. {_PER_REGION}",
)


@on_write(Phase.CROSS_CHECK, SITE, SLOT)
def check_written_app(call: Call, write: Write) -> None:
    app = write.resource
    check_configuration(call, app)
    if site := call.store.get(app.id.top):
        _check_slots(call, site)


@on_write(Phase.CROSS_CHECK, PLAN)
def check_new_tier(call: Call, write: Write) -> None:
    plan = write.resource
    if write.previous and _tier(write.previous) == _tier(plan):
        return
    if _tier(plan) == "Free":
        _check_free_plans(call, plan)
    sites = call.store.referrers(plan.id, SITE)
    for app in (*call.store.referrers(plan.id, SLOT), *sites):
        check_configuration(call, app)
        if _family(plan).get("mode") == "Shared" and app.read("properties.virtualNetworkSubnetId", str):
            call.refuse(INTEGRATION_KEEPS_TIER)
    for site in sites:
        _check_slots(call, site)


def check_configuration(call: Call, app: Resource) -> None:
    if (plan := plan_of(call, app)) is None:
        return
    configuration, is_shared = section_of(app, "web"), _family(plan).get("mode") == "Shared"
    check_restrictions(call, configuration)
    if documents.read(configuration, "alwaysOn", bool) and (is_shared or _tier(plan) == "Dynamic"):
        call.refuse(ALWAYS_ON, reason=f"AlwaysOn cannot be set for this site {_NOT_ALLOWED}")
    if is_shared and not documents.read(configuration, "use32BitWorkerProcess", bool):
        call.refuse(WORKER_BITS, reason=f"64 Bit worker processes cannot be used for the site {_NOT_ALLOWED}")
    if stack := documents.read(configuration, "linuxFxVersion", str):
        if not _is_linux(plan):
            call.refuse(LINUX_STACK, name="LinuxFxVersion")
        elif "|" not in stack and stack.lower() not in _STACKS_WITHOUT_VERSION:
            call.refuse(STACK_FORM, name="LinuxFxVersion")
    for name in section_of(app, "appsettings") if _is_linux(plan) else ():
        if ":" in name:
            call.refuse(SETTING_NAME, name=name)


def _check_slots(call: Call, site: Resource) -> None:
    if plan := plan_of(call, site):
        limit = _family(plan).get("slots")
        if limit is not None and len(call.store.children(site.id, SLOT)) > limit:
            call.refuse(SLOT_LIMIT, tier=_tier(plan))


def _check_free_plans(call: Call, plan: Resource) -> None:
    free = [
        other
        for other in call.store.scan(plan.id.parent.parent, PLAN)
        if _tier(other) == "Free" and other.read("location", str) == plan.read("location", str)
    ]
    if _is_linux(plan) and sum(map(_is_linux, free)) > 1:
        call.refuse(FREE_LINUX_PLANS)
    if len(free) > _MOST_FREE_PLANS:
        call.refuse(FREE_PLANS, tier="Free", limit=_MOST_FREE_PLANS)


def _family(plan: Resource) -> Document:
    family: Document = reference("families").get(plan.read("sku.family", str) or "", {})
    return family


def _tier(plan: Resource) -> str | None:
    return plan.read("sku.tier", str)


def _is_linux(plan: Resource) -> bool:
    return bool(plan.read("properties.reserved", bool))
