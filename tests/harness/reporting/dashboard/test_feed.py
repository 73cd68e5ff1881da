"""What the dashboard's server answers, and to whom."""

import json
import re
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from azure_harness.reporting.dashboard import feed, mount_dashboard
from azure_harness.results import ProcessResult
from azure_harness.terraform.arguments import parse_arguments
from azure_harness.terraform.data_dir import data_dir_for
from fake_azure import Response
from fake_azure.embedding import activity_of, mount_site
from fake_azure.transport.control.sites import Site
from tests.support.cli import eventually
from tests.support.dashboard import board_in, get, held, state_of
from tests.support.storage import BLOCK, accepted, add_account, grant


def test_the_page_and_its_data_need_the_token(board):
    news, page = f"{board.address}news", get(board.link)
    assert page.status_code == 200
    assert board.server.control_token not in page.text + str(page.headers)
    for url in (board.address, f"{board.address}?token=wrong", news, f"{board.address}anything"):
        assert get(url).status_code == 401
        assert get(url, headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert get(board.address, cookies=page.cookies).status_code == 200
    for url in (news, f"{board.server.control_url}/resources"):
        assert get(url, headers={"Cookie": page.headers["Set-Cookie"].split(";")[0]}).status_code == 401


@pytest.mark.parametrize(
    "foreign",
    [{"Origin": "http://example.test"}, {"Origin": "http://127.0.0.1:1"}, {"Host": "example.test"}],
)
def test_another_origin_is_refused_even_with_the_token(board, foreign):
    for url in (board.link, f"{board.address}news"):
        assert get(url, headers=board.bearer | foreign).status_code == 403


def test_nothing_is_cached_framed_or_referred(board):
    for response in (get(board.link), get(board.address), get(f"{board.address}news", headers=board.bearer)):
        headers = response.headers
        assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "no-referrer")
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]


def test_a_bad_cursor_is_explained(board):
    response = get(f"{board.address}news?since=soon", headers=board.bearer)
    assert (response.status_code, "whole number" in response.text) == (400, True)


def test_news_is_only_what_changed_and_leaves_no_trace(board, monkeypatch):
    cursor = board.news()["cursor"]
    assert mount_dashboard(board.sandbox) == board.link
    with monkeypatch.context() as patch:
        patch.setattr(board.cloud, "resources", None)  # Reading the cloud would fail.
        assert board.news(cursor) is None
        board.azure.get(board.azure.group)
        news = board.news(cursor)
    assert ([each["method"] for each in news["requests"]], news["picture"]) == (["GET"], None)
    assert board.cloud.journal.position == 2


def test_a_long_journal_comes_in_parts(board, monkeypatch):
    monkeypatch.setattr(feed, "_REQUESTS_AT_ONCE", 1)
    board.add_table("routes")
    first = board.news()
    second = board.news(first["cursor"])
    assert [(each["requests"][0]["number"], each["more"]) for each in (first, second)] == [
        (1, True),
        (2, False),
    ]


def test_neither_a_sites_work_nor_a_silent_connection_keeps_the_server_busy(board):
    began, finish = threading.Event(), threading.Event()

    def slow(_):
        began.set()
        finish.wait(60)
        return Response(204)

    link = mount_site(board.server, "slow", lambda: Site({"": slow}, {}))
    with socket.create_connection(("127.0.0.1", board.server.port)), ThreadPoolExecutor() as pool:
        answer = pool.submit(get, link)
        began.wait(60)
        try:
            eventually(activity_of(board.server).idle_spell, seconds=30)
        finally:
            finish.set()
    assert answer.result().status_code == 204


def test_every_state_that_was_made_here_counts_and_no_other(board, tmp_path):
    tables = {name: board.add_table(name) for name in ("module", "workspace", "named", "stray")}
    assert board.standings() == {}
    (tmp_path / "terraform.tfstate").write_text(state_of(held(tables["stray"]), lineage="real"))
    board.apply(held(board.azure.group), held(tables["module"], "tainted"), folder="live/a")
    board.apply(held(tables["workspace"]), folder="live/a", env={"TF_WORKSPACE": "blue"})
    board.apply(held(tables["named"]), held(tables["named"] + "-gone"), folder="b", words=["-state=x.json"])
    assert board.standings() == {
        **dict.fromkeys(("rg", "workspace", "named"), "managed"),
        "module": "tainted",
        "named-gone": "missing",
        "stray": "orphaned",
    }
    picture = board.news()["picture"]
    assert picture["standings"][tables["named"].lower()]["addresses"] == ["azurerm_thing.n0 in b/x.json"]
    assert len(picture["states"]) == 3


def test_a_state_in_a_blob_counts_and_outdates_the_copy_that_it_left(board, tmp_path):
    grant(board.azure, add_account(board.azure), "Reader")
    table = board.add_table("routes")
    left = board.apply(held(board.azure.group + "-old"))
    config = {"storage_account_name": "acct", "container_name": "box", "key": "team"}
    record = data_dir_for(board.sandbox.home, tmp_path) / "terraform.tfstate"
    record.write_text(json.dumps({"backend": {"type": "azurerm", "config": config}}))
    state = state_of(held(table, result="unmarked-value"), lineage=str(left), serial=2)
    accepted(board.azure, "PUT", "/box/team", BLOCK, state.encode())
    accepted(board.azure, "GET", "/box/team")
    assert board.standings() == {"routes": "managed"}
    assert "unmarked-value" not in json.dumps(board.news())


def test_what_a_data_source_reads_is_no_orphan(board):
    board.add_table("stray")
    file = board.apply(held(board.add_table("read")))
    file.write_text(file.read_text().replace('"managed"', '"data"'))
    assert board.standings() == {"stray": "orphaned"}


@pytest.mark.parametrize("damage", ['{"version": 4, "lin', "[]", state_of({"attributes": [1]}, lineage="a")])
def test_a_damaged_state_stands_as_it_last_did_and_a_deleted_one_goes(board, damage):
    file = board.apply(held(board.azure.group))
    sound = board.news()
    for content in ("", damage):
        file.write_text(content)
        assert board.news(sound["cursor"]) is None
    assert board.news()["picture"]["states"] == [{"name": file.name, "resources": 1, "damaged": True}]
    assert board.standings() == {"rg": "managed"}
    file.unlink()
    assert board.standings() == {"rg": "orphaned"}


def applying(board):
    """An apply as the launcher shows it to the lookout, whose plan cannot be made again."""
    arguments = parse_arguments(["apply"], board.sandbox.home.parent, {})
    return board.sandbox.lookout.watching(arguments, {}, lambda _: ProcessResult((), 1, "", 0))


def test_what_no_plan_accounts_for_stays_hidden_until_terraform_shows_it(board):
    with applying(board):
        table = board.add_table("made-from-7f3a9c", tags={"a": "typed-at-the-prompt", "b": "harmless"})
        assert not re.search("7f3a9c|typed|harmless", json.dumps(board.news()))
        assert len(board.news()["picture"]["cloud"]) == 2
    board.sandbox.lookout.review()
    assert not re.search("typed|harmless", json.dumps(board.news()))
    board.apply(held(table, tags={"b": "harmless"}))
    assert set(re.findall("typed|harmless", json.dumps(board.news()))) == {"harmless"}


def test_values_stay_hidden_after_a_server_died_during_an_apply(board, tmp_path):
    with applying(board):
        shutil.copytree(tmp_path / ".fakeazure/roots", tmp_path / "next/.fakeazure/roots")
    with board_in(tmp_path / "next") as restarted:
        restarted.add_table("routes", tags={"a": "never-accounted-for"})
        document = next(
            each["document"]
            for each in restarted.news()["picture"]["cloud"].values()
            if each["name"] == "routes"
        )
    assert json.loads(document)["tags"] == {"a": "***"}
