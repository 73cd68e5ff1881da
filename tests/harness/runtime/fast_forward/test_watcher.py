"""When a clock is stepped and when it is not, with small stand-ins that sleep the way that Go does."""

import errno
import os
import platform
import socket
import subprocess
import sys
import time

import pytest

from azure_harness.runtime.fast_forward.self_test import trial_obstacle
from azure_harness.runtime.fast_forward.stillness import Connections
from azure_harness.runtime.fast_forward.watcher import FastForward
from azure_harness.runtime.sandbox.sandbox import Sandbox
from fake_azure import Cloud, Server

PROVIDER = """
import ctypes, select, signal, sys, time
signal.signal(signal.SIGURG, lambda *_: None)
poller, events = select.epoll(), ctypes.create_string_buffer(64)
start, born = time.monotonic(), time.time()
end = start + float(sys.argv[1])
while (left := end - time.monotonic()) > 0:
    ctypes.CDLL(None).epoll_pwait(poller.fileno(), events, 1, int(left * 1000) + 1, None)
print({says}, " " * 200, flush=True)
select.select([], [], [], 0.2)
"""
TERRAFORM = """
import _thread, socket, subprocess, sys, time
started = []
{also}
argv = ["terraform-provider-test", "-S", "-c", {provider!r}]
providers = [subprocess.Popen([*argv, str(each)], executable={python!r}) for each in {waits}]
for each in providers:
    each.wait()
for each in started:
    each.kill()
"""


@pytest.fixture
def server():
    with Server(Cloud()) as server:
        yield server


def terraform(server, *waits, also="", says="time.time()"):
    """What each provider says as its wait ends."""
    provider = PROVIDER.format(says=says)
    script = TERRAFORM.format(also=also, provider=provider, waits=waits, python=sys.executable)
    env = {"HTTPS_PROXY": server.url, "PYTHONHOME": sys.base_prefix}
    prompt, keyboard = os.pipe()
    try:
        argv = ["terraform", "-S", "-c", script]
        output = subprocess.check_output(argv, executable=sys.executable, env=env, stdin=prompt, timeout=60)
    finally:
        os.close(prompt)
        os.close(keyboard)
    return [float(each) for each in output.split()]


def test_providers_are_stepped_together_and_wall_time_stays_true(server):
    before = time.time()
    with FastForward(server, pytest.fail) as fast_forward:
        ends = terraform(server, 600, 900)
    assert [before < end < time.time() for end in ends] == [True, True]
    assert 840 < fast_forward.skipped_seconds < 903


def test_a_step_never_passes_the_timer_however_late_the_timer_is_read(server, monkeypatch):
    def slowly(*_arguments):
        time.sleep(0.3)
        return False

    monkeypatch.setattr(Connections, "lead_elsewhere", slowly)
    with FastForward(server, pytest.fail):
        [stepped] = terraform(server, 600, says="time.monotonic() - start - (time.time() - born)")
    assert 540 < stepped < 600 - 0.6  # it slept for real through the look that patched it, and the next


@pytest.mark.parametrize(
    "also",
    [
        pytest.param("started.append(subprocess.Popen(['cat']))", id="a provisioner"),
        pytest.param("import os; _thread.start_new_thread(os.read, (0, 1))", id="a prompt"),
        pytest.param("_thread.start_new_thread(exec, ('while True: pass', {{}}))", id="work"),
        pytest.param("other = socket.create_connection(('127.0.0.1', {port}))", id="another server"),
    ],
)
def test_nothing_is_skipped_while_terraform_has_something_else_going_on(server, also):
    with socket.create_server(("127.0.0.1", 0)) as other, FastForward(server, pytest.fail) as fast_forward:
        terraform(server, 1, also=also.format(port=other.getsockname()[1]))
    assert fast_forward.skipped_seconds == 0


def test_nothing_is_skipped_while_a_request_is_in_flight(server):
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(b"PUT / HTTP/1.1\r\nHost: a\r\nContent-Length: 5\r\n\r\n")
        with FastForward(server, pytest.fail) as fast_forward:
            terraform(server, 2)
    assert fast_forward.skipped_seconds == 0


def test_the_providers_of_another_sandbox_are_left_alone(server):
    with Server(Cloud()) as other, FastForward(other, pytest.fail) as fast_forward:
        terraform(server, 1)
    assert fast_forward.skipped_seconds == 0


def test_another_architecture_runs_in_real_time_with_one_notice(server, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    notices = []
    with FastForward(server, notices.append) as fast_forward:
        terraform(server, 0.5)
    assert ["aarch64" in notice for notice in notices] == [True]
    assert fast_forward.skipped_seconds == 0


@pytest.mark.parametrize(
    ("machine", "real_time", "is_skipped"),
    [("x86_64", False, False), ("aarch64", False, True), ("aarch64", True, False)],
)
def test_the_polling_delay_is_skipped_only_for_want_of_fast_forward(
    tmp_path, monkeypatch, machine, real_time, is_skipped
):
    monkeypatch.setattr(platform, "machine", lambda: machine)
    with Sandbox(Cloud(), home=tmp_path, real_time=real_time) as sandbox:
        told = sandbox.run(["printenv", "GO_AZURE_SDK_SKIP_POLLING_DELAY"], cwd=tmp_path)
    assert told.succeeded == is_skipped


def test_a_sealed_vdso_means_real_time_with_one_notice(server, monkeypatch, request):
    def refuse(*_arguments):
        raise OSError(errno.EIO, "Input/output error")

    trial_obstacle.cache_clear()
    request.addfinalizer(trial_obstacle.cache_clear)
    monkeypatch.setattr(os, "pwrite", refuse)
    notices = []
    with FastForward(server, notices.append) as fast_forward:
        terraform(server, 2)
    assert ["Input/output error" in notice for notice in notices] == [True]
    assert fast_forward.skipped_seconds == 0
