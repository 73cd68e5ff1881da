"""The dashboard in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.cli import fakeazure, started
from tests.support.configurations import resource_group
from tests.support.dashboard import board_in, held
from tests.support.storage import add_account
from tests.support.trees import write_tree
from tests.support.web import add_app, add_plan

MARKUP = "<img src=x onerror=alert(1)></script>"

expect.set_options(timeout=60_000)


def resource(page, name):
    return page.locator(f'button.resource[data-key$="/{name}"]')


def test_it_follows_the_cloud_across_restore_and_reset(page, board):
    page.goto(board.link)
    expect(resource(page, "rg")).to_be_visible()
    page.get_by_role("button", name="Mark changes from now").click()
    before = board.cloud.snapshot()
    board.add_table("routes")
    expect(resource(page, "routes")).to_contain_text("added")
    board.cloud.restore(before)
    expect(resource(page, "routes")).to_have_count(0)
    expect(page.get_by_role("option")).to_have_count(2)
    page.get_by_role("button", name="Mark changes from now").click()
    board.cloud.reset()
    expect(page.get_by_role("option")).to_have_count(0)
    expect(page.get_by_label("The cloud")).to_contain_text("fakeazure env")


def test_the_keyboard_does_it_all_and_news_disturbs_nothing(page, board):
    for number in range(500):
        board.add_table(f"table-{number}")
    board.cloud.arm("PUT", board.azure.group, {"location": "westus"})
    page.goto(board.link)
    expect(page.get_by_role("option").last).to_contain_text("refused")
    for _ in range(6):
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Refusals")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.type("put")
    for key in ("Tab", "End"):
        page.keyboard.press(key)
    expect(page.get_by_label("Details")).to_contain_text("arm.group-location-fixed")
    for key in ("PageUp", "PageUp", *["Shift+Tab"] * 5, "End", "ArrowLeft"):
        page.keyboard.press(key)

    def place():
        scrolls = page.locator(".canvas, .requests").evaluate_all("all => all.map(each => each.scrollTop)")
        return scrolls, page.get_by_role("option", selected=True).inner_text()

    before = place()
    assert all(before[0])
    board.add_table("table-500")
    expect(resource(page, "table-500")).to_have_count(1)
    assert place() == before
    expect(resource(page, "table-498")).to_be_focused()
    expect(page.get_by_label("Filter requests")).to_have_value("put")


def test_markup_stays_text_and_secrets_stay_on_the_server(page, board):
    azure = board.azure
    key = azure.ok("POST", f"{add_account(azure)}/listKeys")["keys"][0]["value"]
    add_app(azure, add_plan(azure), siteConfig={"appSettings": [{"name": "DB", "value": "a-setting"}]})
    table = board.add_table("routes", tags={"note": MARKUP, "hint": "told-by-the-state"})
    board.apply(held(f"{table}<b>bold"), held(table, password="told-by-the-state"))
    with page.expect_response("**/news*") as answer:
        page.goto(board.link)
    assert [each for each in (key, "a-setting", "told-by-the-state") if each in answer.value.text()] == []
    resource(page, "routes").click()
    expect(page.get_by_label("Details")).to_contain_text(f"note = {MARKUP}")
    expect(page.get_by_label("Details")).to_contain_text("hint = ***")
    expect(resource(page, "routes<b>bold")).to_contain_text("routes<b>bold")
    expect(page.locator("img, .canvas b")).to_have_count(0)


def test_a_value_is_withdrawn_once_a_state_calls_it_secret(page, board):
    table = board.add_table("routes", tags={"hint": "told-later-on"})
    page.goto(board.link)
    page.get_by_role("option").last.click()
    expect(page.get_by_label("Details")).to_contain_text("told-later-on")
    board.apply(held(table, password="told-later-on"))
    expect(page.get_by_label("Details")).to_contain_text('"hint": "***"')
    expect(page.get_by_role("option")).to_have_count(2)


def test_the_token_leaves_the_address_and_each_server_keeps_its_own(page, board, tmp_path):
    sent = []
    page.on("request", lambda request: sent.append(request.headers.get("referer", "")))
    assert page.goto(board.address).status == 401
    with board_in(tmp_path / "other") as other:
        for each in (board, other):
            page.goto(each.link)
            expect(page).to_have_url(each.address)
        for visit in (lambda: page.goto(board.address), lambda: page.goto(other.address), page.reload):
            assert visit().status == 200
            expect(resource(page, "rg")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("The server has stopped")
    expect(resource(page, "rg")).to_be_visible()
    with board_in(tmp_path / "other", other.server.port):
        expect(page.get_by_role("alert")).to_contain_text("an earlier server")
    assert not any(sent)


def test_a_page_of_another_origin_can_neither_frame_nor_read_it(browser, board, tmp_path):
    with browser.new_page() as page, board_in(tmp_path / "other") as other:
        page.goto(board.link)
        page.goto(f"{other.server.control_url}/health")
        read = "url => fetch(url, {credentials: 'include'}).then(() => 'read', () => 'refused')"
        with page.expect_request(board.link):
            assert page.evaluate(read, board.link) == "refused"
        frame = "src => document.body.append(Object.assign(document.createElement('iframe'), {src}))"
        with page.expect_event("requestfailed", lambda request: request.is_navigation_request()) as failed:
            page.evaluate(frame, board.link)
        assert failed.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"


@pytest.mark.e2e
def test_serve_prints_a_link_that_shows_real_terraforms_work(page, tmp_path):
    secret = 'variable "hush" { default = "never-shown-value" }\n'
    secret += 'output "hush" {\n  value = var.hush\n  sensitive = true\n}\n'
    group = resource_group().replace("  name ", "  tags = { note = var.hush }\n  name ")
    write_tree(tmp_path, {"live/main.tf": group + secret})

    def terraform(script):
        result = fakeazure("exec", "--", "sh", "-ec", f"cd live; {script}", cwd=tmp_path)
        assert result.returncode == 0, result.stderr

    with started("serve", cwd=tmp_path) as server:
        link = [server.stdout.readline() for _ in range(2)][1].split()[-1]
        terraform("terraform workspace new blue; terraform apply -auto-approve")
        state = next(tmp_path.glob(".fakeazure/**/live/terraform.tfstate.d/blue/terraform.tfstate"))
        kept = state.rename(tmp_path / "kept")  # before any page could ask about it
        with page.expect_response("**/news*") as answer:
            page.goto(link)
        assert "never-shown-value" not in answer.value.text()
        expect(resource(page, "main")).to_contain_text("orphaned")
        kept.rename(state)
        terraform("terraform taint azurerm_resource_group.main")
        expect(resource(page, "main")).to_contain_text("tainted")
