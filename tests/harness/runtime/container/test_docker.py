"""`--docker`, against a stand-in engine. `make container-check` uses a real one."""

import json
import os
import signal
from pathlib import PureWindowsPath

import pytest

from azure_harness.runtime.container.image import Recipe
from azure_harness.runtime.container.settings import inside
from tests.support.cli import eventually, fakeazure, started


def mounts(container):
    return {mount["Target"]: mount["Source"] for mount in container["HostConfig"]["Mounts"]}


def shared(container, tmp_path):
    return {path for path in mounts(container) if not path.startswith(str(tmp_path / "cache"))}


@pytest.mark.parametrize(
    ("typed", "passed"),
    [
        ("--docker run a", "run a"),
        ("run a --docker --seed 1", "run a --seed 1"),
        ("exec --seed 1 --docker tool --docker", "exec --seed 1 tool --docker"),
        ("--docker exec -- /bin/sh --help", "exec -- /bin/sh --help"),
    ],
)
def test_the_flag_goes_before_or_after_the_name(engine, tmp_path, typed, passed):
    assert fakeazure(*typed.split()).returncode == 0
    [container] = engine.created
    assert container["Cmd"] == passed.split()
    assert shared(container, tmp_path) == {str(tmp_path / "repo")}


@pytest.mark.parametrize("typed", ["exec echo --docker", "exec -- echo --docker", "run --docker --help"])
def test_another_programs_flag_and_help_need_no_container(engine, typed):
    result = fakeazure(*typed.split())
    assert (result.returncode, engine.created) == (0, [])
    assert ("--docker" if "echo" in typed else "Usage") in result.stdout


def test_streams_and_status_pass_through_and_the_container_goes(engine):
    engine.exit_status = 7
    result = fakeazure("--docker", "exec", "cat", stdin="yes\n")
    assert (result.returncode, result.stdout, result.stderr) == (7, "yes\n", "started\n")
    assert engine.removed == [engine.created[0]["Name"]]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_is_passed_on_and_the_container_goes(engine, number):
    engine.exit_status = 128 + number
    with started("--docker", "exec", "cat") as process:
        print("ping", file=process.stdin, flush=True)
        assert process.stdout.readline() == "ping\n"
        process.send_signal(number)
        assert (process.stdout.read(), process.wait()) == ("saved the state\n", 128 + number)
    assert (engine.signals, engine.removed) == ([number.name], [engine.created[0]["Name"]])


def test_the_container_goes_even_if_our_whole_group_is_killed(engine):
    with started("--docker", "exec", "cat") as process:
        assert process.stderr.readline() == "started\n"
        os.killpg(process.pid, signal.SIGKILL)
    assert eventually(lambda: engine.removed) == [engine.created[0]["Name"]]


def test_a_container_that_cannot_start_is_explained_and_removed(engine):
    engine.start_error = "port is already allocated"
    result = fakeazure("--docker", "serve")
    assert (result.returncode, len(engine.removed)) == (3, 1)
    assert "port is already allocated" in result.stderr


def test_named_paths_and_the_cache_are_shared_as_the_user(engine, tmp_path):
    for folder in ("other/.git", "other/module", "reports"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "a.tfvars").touch()
    fakeazure(
        "check", "--docker", "../../other/module", "--var-file=../../a.tfvars", tmp_path / "reports/new"
    )
    [container] = engine.created
    names = ("repo", "other", "a.tfvars", "reports")
    assert shared(container, tmp_path) == {str(tmp_path / name) for name in names}
    assert container["WorkingDir"] == str(tmp_path / "repo/live")
    assert container["User"] == f"{os.getuid()}:{os.getgid()}"
    assert mounts(container)[str(tmp_path / "cache")] == str(tmp_path / "cache")
    assert f"FAKEAZURE_CACHE={tmp_path / 'cache'}" in container["Env"]


def test_a_rootless_engine_maps_root_to_the_user(engine):
    engine.security_options = ["name=rootless"]
    fakeazure("--docker", "list")
    assert engine.created[0]["User"] == "0:0"


def test_the_home_folder_is_never_shared(engine, tmp_path):
    assert fakeazure("--docker", "exec", "true", cwd=tmp_path / "home").returncode == 2
    assert fakeazure("--docker", "run", "a", tmp_path, cwd=tmp_path / "home").returncode == 0
    assert shared(engine.created[0], tmp_path) == set()


@pytest.mark.parametrize("command", ["run", "env"])
def test_no_credential_gets_in(engine, command):
    names = ("ARM_CLIENT_SECRET", "GITHUB_TOKEN", "TF_TOKEN_example", "HTTPS_PROXY", "ANYTHING")
    fakeazure("--docker", command, env={**dict.fromkeys(names, "hunter2"), "TF_VAR_size": "3"})
    assert "hunter2" not in json.dumps(engine.created)
    assert "TF_VAR_size=3" in engine.created[0]["Env"]


def test_serve_is_published_on_loopback_only(engine):
    assert fakeazure("serve", "--docker", "--host=0.0.0.0").returncode == 2
    assert fakeazure("serve", "--docker", "--port", "many").returncode == 2
    fakeazure("serve", "--docker", "--port", "8123")
    [container] = engine.created
    assert container["HostConfig"]["PortBindings"] == {
        "8123/tcp": [{"HostIp": "127.0.0.1", "HostPort": "8123"}]
    }
    assert container["Cmd"][-4:] == ["--host", "0.0.0.0", "--port", "8123"]


def test_exec_joins_the_container_that_serves_its_folder(engine, tmp_path):
    engine.running = [{"Id": "server", "Labels": {"fakeazure.serves": str(tmp_path / "repo/live")}}]
    fakeazure("--docker", "exec", "true")
    fakeazure("--docker", "exec", "true", cwd=tmp_path / "repo")
    guest, stranger = engine.created
    assert (guest["HostConfig"]["NetworkMode"], mounts(guest)["/tmp"]) == (
        "container:server",
        "tmp-of-server",
    )
    assert "/tmp" not in mounts(stranger)


def test_the_image_is_built_once(engine, monkeypatch, tmp_path):
    monkeypatch.delenv("FAKEAZURE_IMAGE")
    monkeypatch.setenv("FAKEAZURE_BASE_IMAGE", "ours")
    (tmp_path / "six.whl").touch()
    fakeazure("--docker", "list", env={"FAKEAZURE_WHEELS": tmp_path})
    fakeazure("--docker", "list")
    [build] = engine.builds
    assert [container["Image"] for container in engine.created] == [build["t"]] * 2
    assert json.loads(build["buildargs"]) == {"BASE_IMAGE": "ours"}
    assert {"Dockerfile", "wheels/six.whl", "scenarios/stamp-move/scenario.yaml"} <= {*build["files"]}


def test_the_tag_follows_the_content_and_the_base(tmp_path):
    file, tags = tmp_path / "code.py", set()
    for text, arguments in [("1", {}), ("2", {}), ("2", {"BASE_IMAGE": "other"})]:
        file.write_text(text)
        tags.add(Recipe({"code.py": file}, arguments).tag)
    assert len(tags) == 3


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("DOCKER_HOST", "unix://{}/none", "No container engine answers"),
        ("FAKEAZURE_IMAGE", "misspelt", "which the engine does not have"),
        ("FAKEAZURE_IMAGE", "", "no such base"),
    ],
)
def test_no_engine_or_no_image_is_the_environments_fault(engine, tmp_path, variable, value, cause):
    engine.build_error = "no such base"
    result = fakeazure("--docker", "list", env={variable: value.format(tmp_path)})
    assert (result.returncode, engine.created) == (3, [])
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_a_windows_path_gets_a_place_in_the_container():
    assert inside(PureWindowsPath(r"C:\Users\me\infra")) == "/mnt/c/Users/me/infra"
    assert inside(PureWindowsPath(r"..\modules\net")) == "../modules/net"
