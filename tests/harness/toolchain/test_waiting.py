"""No thread of rattler's is still inside Python when an answer has come, for an exit would then abort."""

import asyncio
import threading
import time

from azure_harness.toolchain.cache import Cache, Package
from azure_harness.toolchain.channel import Channel
from tests.support.channel import local_channel


def test_a_slow_hand_over_has_ended_before_the_answer_is_given(monkeypatch, tmp_path):
    hand_over, ours, calls = asyncio.BaseEventLoop.call_soon_threadsafe, threading.get_ident(), []

    def slowly(*arguments, **options):
        calls.append("began")
        handle = hand_over(*arguments, **options)
        if threading.get_ident() != ours:
            time.sleep(0.2)
        calls.append("ended")
        return handle

    monkeypatch.setattr(asyncio.BaseEventLoop, "call_soon_threadsafe", slowly)
    with local_channel(monkeypatch, tmp_path):
        assert Channel.from_environment(Cache(tmp_path)).releases(Package.named("terraform"))
        assert calls.count("ended") == calls.count("began") > 0
