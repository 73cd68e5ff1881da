"""Small versions of the load rows of `make bench`, with nothing timed."""

from fake_azure import Cloud, Server, load_cloud
from fake_azure.arm import operations
from fake_azure.core import lifetimes
from tools.bench import traffic
from tools.bench.many_clients import Crowd
from tools.client import Client, Proxy


def test_clients_that_write_at_once_lose_nothing_and_a_loss_would_be_seen(tmp_path):
    with Server(cloud := Cloud(), save_to=tmp_path / "cloud.json") as server:
        crowd = Crowd(Proxy.of(server), cloud.identity)
        assert crowd.write(clients=6, rounds=2) == 48
        saved = Client(load_cloud(tmp_path / "cloud.json").handle, cloud.identity)
    assert crowd.lost_in(Client(cloud.handle, cloud.identity)) == crowd.lost_in(saved) == []
    saved.arm("DELETE", f"{saved.subscription}/resourceGroups/n7")
    assert crowd.lost_in(saved) == ["group of n7"]


def test_rounds_with_new_names_add_nothing_to_a_store_that_has_filled(monkeypatch):
    monkeypatch.setattr(lifetimes, "REMEMBERED", 2)
    monkeypatch.setattr(operations, "_ENDED_KEPT", 5)
    monkeypatch.setattr(traffic, "_READS", 0)
    cloud, held = Cloud(), []
    traffic.prepare(client := Client(cloud.handle, cloud.identity))
    for number in range(6):
        traffic.run_round(client, f"load{number}")
        held.append((cloud._store.row_count, len(cloud._store._tables), len(cloud._store._index)))
    assert held[-1] == held[2]
