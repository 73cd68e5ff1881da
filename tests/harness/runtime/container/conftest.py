import os

import pytest

from tests.support.container_engine import stand_in_engine


@pytest.fixture(autouse=True)
def engine(monkeypatch, tmp_path):
    """No test here can reach the machine's own engine, or read its logins."""
    for name in [name for name in os.environ if name.startswith(("DOCKER_", "FAKEAZURE_", "GITHUB_"))]:
        monkeypatch.delenv(name)
    for folder in ("home", "repo/.git", "repo/live"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "repo/live")
    with stand_in_engine() as engine:
        engine.images.add("ready")
        monkeypatch.setenv("DOCKER_HOST", engine.url)
        monkeypatch.setenv("HOME", str(tmp_path / "home"))
        monkeypatch.setenv("FAKEAZURE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("FAKEAZURE_IMAGE", "ready")
        yield engine
