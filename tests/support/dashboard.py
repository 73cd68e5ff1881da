"""A dashboard on a cloud in process, and states that are noted as the shim would note them."""

import json
from contextlib import contextmanager

import pytest
import requests

from azure_harness.reporting.dashboard import mount_dashboard
from azure_harness.runtime.sandbox.sandbox import Sandbox
from azure_harness.terraform.arguments import parse_arguments
from azure_harness.terraform.backends import state_files
from azure_harness.terraform.data_dir import copy_of, data_dir_for
from azure_harness.terraform.following import note_state
from tests.support.azure import Azure


class Board:
    def __init__(self, azure, sandbox):
        self.azure, self.cloud, self.sandbox, self.server = azure, azure.cloud, sandbox, sandbox.server
        self.link = mount_dashboard(sandbox)
        self.address = self.link.partition("?")[0]
        self.bearer = {"Authorization": f"Bearer {self.server.control_token}"}

    def news(self, cursor=None):
        """None if there is none."""
        response = get(f"{self.address}news", params=cursor, headers=self.bearer)
        assert response.status_code in (200, 204), response.text
        return response.json() if response.content else None

    def standings(self):
        standings = self.news()["picture"]["standings"]
        return {key.split("/")[-1]: each["standing"] for key, each in standings.items()}

    def add_table(self, name, **members):
        table = self.azure.id(f"Microsoft.Network/routeTables/{name}")
        self.azure.put(table, {"location": "eastus", **members})
        return table

    def apply(self, *instances, folder=".", words=(), env=None):
        """Writes a state where `terraform apply` would, and returns its file."""
        home, env = self.sandbox.home, env or {}
        root = copy_of(home, (home.parent / folder).resolve())
        root.mkdir(parents=True, exist_ok=True)
        arguments, data_dir = parse_arguments(["apply", *words], root, env), data_dir_for(home, root)
        files = state_files(arguments, None, data_dir, env)
        note_state(root, files, None, data_dir, env)
        files.main.parent.mkdir(parents=True, exist_ok=True)
        files.main.write_text(state_of(*instances, lineage=str(files.main)))
        return files.main


def get(url, **options):
    with requests.Session() as session:
        session.trust_env = False
        return session.get(url, timeout=60, **options)


def held(resource_id, status=None, **attributes):
    return {"status": status, "attributes": {"id": resource_id, **attributes}}


def state_of(*instances, lineage, serial=1):
    resources = [
        {"mode": "managed", "type": "azurerm_thing", "name": f"n{index}", "instances": [instance]}
        for index, instance in enumerate(instances)
    ]
    head = {"version": 4, "terraform_version": "1.5.7", "serial": serial, "lineage": lineage}
    return json.dumps({**head, "resources": resources})


@contextmanager
def board_in(folder, port=0, *, real_time=True):
    azure = Azure()
    with Sandbox(azure.cloud, home=folder / ".fakeazure", port=port, real_time=real_time) as sandbox:
        yield Board(azure, sandbox)


@pytest.fixture
def board(tmp_path):
    with board_in(tmp_path) as opened:
        yield opened
