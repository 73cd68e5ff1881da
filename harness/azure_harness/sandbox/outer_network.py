"""Lets `fakeazure` download tools when it is run from a shell or a script that points at a fake cloud."""

import os
from pathlib import Path

from azure_harness.sandbox.control import Channel, Message, ask
from azure_harness.sandbox.environment import HOME_VARIABLE, is_network_setting


def restore_outer_network() -> None:
    """Swap the fake's proxy and trust settings for those that its own process was started with.

    They are asked for, and not left in the environment, because a proxy's address may hold a password.
    """
    outer = ask(Path(os.environ[HOME_VARIABLE]), "outer-network") or {}
    for name in filter(is_network_setting, list(os.environ)):
        del os.environ[name]
    os.environ.update(outer)


def tell_outer_network(channel: Channel, _request: Message) -> None:
    channel.send(**{name: value for name, value in os.environ.items() if is_network_setting(name)})
