"""The HTML report, in Chromium."""

import pytest

from azure_harness.results import ActionResult, Finding, Orphan, Verdict
from fake_azure import all_rules
from tests.support import deployments, web
from tests.support.azure import Azure
from tests.support.cli import fakeazure
from tests.support.networks import GUARD, HUB, NIC, configuration, interface, located, network, subnet
from tests.support.scenarios import write_steps
from tests.support.stories import ReportedRun, state_of

LOST = ["web", "app", "data", "bastion"]
CAUSE = "network.put-replaces-subnets"
MARKUP = '</script><!--<img src=x onerror=alert(1)><a href="javascript:alert(2)">x</a>'


def names(page, selector):
    return page.locator(f".canvas {selector} > .name").all_inner_texts()


def selected(page):
    return page.get_by_role("option", selected=True).inner_text().split()


@pytest.fixture(scope="module")
def incident(tmp_path_factory):
    azure = Azure()
    story, hub = ReportedRun(azure, CAUSE), azure.id(HUB)
    gateway = subnet("GatewaySubnet", "10.0.0.0/24")
    others = [subnet(name, f"10.0.{index}.0/24") for index, name in enumerate(LOST, start=1)]
    azure.put(hub, network(subnets=[gateway, *others]))
    azure.put(azure.id(NIC), interface(configuration(f"{hub}/subnets/web")))
    held = [azure.group, hub, *(f"{hub}/subnets/{name}" for name in LOST)]
    story.step("Deploy", state=state_of(*held))
    azure.refused("network.subnet-in-use", "DELETE", f"{hub}/subnets/web")
    azure.delete(azure.id(NIC))
    azure.put(azure.id(GUARD), located())
    azure.get(hub)
    azure.put(hub, network(subnets=[gateway]))
    stray = Orphan(azure.id(GUARD), "Microsoft.Network/networkSecurityGroups", "command", 2)
    story.step("Apply again", state=state_of(*held, tainted=[hub]), outside_state=[stray])
    story.step("Look", state=state_of(*held))
    return story.write(tmp_path_factory.mktemp("incident") / "report.html").as_uri()


def test_it_opens_on_the_subnets_that_vanished_and_the_put_that_did_it(page, incident):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(incident)
    assert "PUT virtualNetworks/hub also deleted app, bastion, data, web" in page.inner_text(".summary")
    assert names(page, ".row.highlight:has-text('vanished')") == LOST
    assert selected(page)[1:3] == ["PUT", "virtualNetworks/hub"]
    details, rule = page.inner_text(".details"), all_rules()[CAUSE]
    assert all(text in details for text in (rule.says, rule.confidence, '"name": "GatewaySubnet"'))
    assert [link.get_attribute("href") for link in page.locator(".rule a").all()] == list(rule.evidence)
    bar, piece = (page.locator(each).first.bounding_box() for each in (".bar", ".piece:text-is('app')"))
    assert (piece["x"] - bar["x"], piece["width"]) == pytest.approx(
        (bar["width"] / 4, bar["width"] / 8), abs=1
    )
    assert asked == [incident]


def test_standings_are_words_and_the_cloud_is_shown_before_and_after(page, incident):
    page.goto(incident)
    assert names(page, ":has(> .marks :text('missing'))") == LOST
    assert names(page, ":has(> .marks :text('tainted'))") == ["hub"]
    page.get_by_role("button", name="1 orphaned").click()
    assert names(page, ".resource") == ["rg", "guard"]
    page.get_by_role("button", name="Before").click()
    assert names(page, ".row:not([data-absent])") == ["GatewaySubnet", *LOST]
    assert names(page, "li:has(.row:has-text('web')) .chip") == ["nic"]
    page.get_by_role("button", name="After", exact=True).click()
    assert names(page, ".row:not([data-absent])") == ["GatewaySubnet"]


def test_filters_and_a_refusal_with_its_rule(page, incident):
    page.goto(incident)
    rows = page.get_by_role("option")
    assert rows.count() == 4
    page.get_by_role("button", name="All 5").click()
    page.get_by_label("Filter requests").fill("get HUB")
    assert rows.count() == 1
    page.get_by_label("Filter requests").fill("")
    page.get_by_role("button", name="Refusals 1").click()
    rows.filter(has_text="refused").click()
    details = page.inner_text(".details")
    assert "InUseSubnetCannotBeDeleted" in details
    assert all_rules()["network.subnet-in-use"].says in details
    assert names(page, ".highlight") == ["web"]


def test_the_keyboard_reaches_requests_resources_and_steps(page, incident):
    page.goto(incident)
    page.get_by_label("Filter requests").focus()
    for key in ("Tab", "Home", "ArrowDown"):
        page.keyboard.press(key)
    assert selected(page)[1:3] == ["DELETE", "networkInterfaces/nic"]
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.locator(".legend button").last.focus()
    for key in ("Tab", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert "properties.subnets[web]" in page.inner_text(".details")
    page.locator("a[aria-current=true]").press("ArrowDown")
    page.get_by_role("heading", name="Look").wait_for()


def test_it_follows_the_dark_scheme_and_fits_a_phone(page, incident):
    page.goto(incident)
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_stamps_deployments_and_locks(page, tmp_path):
    azure = Azure()
    web.add_app(azure, web.add_plan(azure, "one"))
    web.add_plan(azure, "two")
    web.add_plan(azure, "far", location="westus")
    deployments.deploy(azure, deployments.template(deployments.security_group("made")))
    azure.put(azure.id("Microsoft.Authorization/locks/keep"), {"properties": {"level": "CanNotDelete"}})
    story = ReportedRun(azure)
    story.step("Deploy")
    page.goto(story.write(tmp_path / "report.html").as_uri())
    stamp = web.properties_of(azure, web.app_id(azure))["homeStamp"]
    assert names(page, f".stamp:has-text('{stamp}') .resource") == ["one", "shop", "two"]
    assert names(page, ".deployment .resource") == ["main", "made"]
    assert names(page, ".group > header .lock:has-text('CanNotDelete')") == ["keep"]


def test_markup_stays_text(page, tmp_path):
    azure, name = Azure(without_rules=["arm.resource-name-form"]), "<img src=x onerror=alert(3)>"
    azure.put(azure.id(f"Microsoft.Maps/things/{name}"), {"location": "eastus", "tags": {"note": MARKUP}})
    story = ReportedRun(azure)
    acted = ActionResult(MARKUP, True, "exit 1", MARKUP, [MARKUP], 1)
    finding = Finding("failure", MARKUP, file="javascript:alert(4)")
    story.step(MARKUP, acted, [Verdict(False, MARKUP, MARKUP)], findings=[finding])
    page.goto(story.write(tmp_path / "report.html", name=f"</title>{MARKUP}").as_uri())
    page.locator(".chip", has_text=name).click()
    assert f"note = {MARKUP}" in page.inner_text(".details")
    assert page.inner_text(".summary").count(MARKUP) == 6
    assert page.title().endswith(MARKUP)
    assert page.locator("img, a:not([href^='#'])").count() == 0
    assert page.locator("script").count() == 2


def test_500_resources_and_thousands_of_requests(page, tmp_path):
    azure = Azure()
    story = ReportedRun(azure)
    for index in range(500):
        azure.put(azure.id(f"Microsoft.Maps/kind{index % 10}/thing-{index}"), {"location": "eastus"})
    for _ in range(1500):
        azure.get(azure.group)
    story.step("Deploy")
    story.step("Nothing changes")
    report = story.write(tmp_path / "report.html")
    assert report.read_text().count('"name":"thing-250"') == 1
    page.goto(report.as_uri())
    assert len(names(page, ".chip")) == 500
    page.press(".requests", "End")
    assert page.evaluate("document.querySelector('.canvas').scrollTop") > 0
    assert names(page, ".highlight") == ["thing-499"]
    page.click(".timeline button:has-text('All 2001')")
    page.press(".requests", "End")
    assert selected(page)[0] == "2001"
    assert page.get_by_role("option").count() < 100
    page.get_by_label("Find a resource").fill("thing-250")
    assert names(page, ".chip") == ["thing-250"]


def test_stories_side_by_side_of_which_one_fails_and_one_cannot_run(page, tmp_path):
    put = "- azure: {put: resourceGroups/shop, body: {location: eastus}}\n"
    steps = {"good": put, "bad": put + put.replace("eastus", "westus"), "broken": "- remove: absent.tf\n"}
    folders = [write_steps(tmp_path / name, text) for name, text in steps.items()]
    done = fakeazure("run", *folders, "--jobs", 2, "--html", tmp_path / "report.html")
    assert done.returncode == 2, done.stderr
    page.goto((tmp_path / "report.html").as_uri())
    assert all(each in page.inner_text(".masthead") for each in ("1 passed", "1 failed", "1 could not run"))
    assert "arm.group-location-fixed" in page.inner_text(".summary")
    page.get_by_role("link", name="broken").click()
    page.locator(".summary", has_text="absent.tf").wait_for()
    page.get_by_role("link", name="good").click()
    page.locator(".resource", has_text="added").wait_for()
    assert names(page, ".resource") == ["shop"]


def test_input_that_is_refused_before_any_story_is_reported(page, tmp_path):
    assert fakeazure("check", tmp_path / "absent", "--html", tmp_path / "report.html").returncode == 2
    page.goto((tmp_path / "report.html").as_uri())
    assert "absent is not a folder" in page.inner_text(".summary")
