"""Applies the rules that are written in YAML."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import ANY, Phase, Write, on_delete, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Moment


@on_write(Phase.VALIDATE, ANY)
def validate(call: Call, write: Write) -> None:
    call.settings.rules.apply(Moment.VALIDATE, call, write)


@on_write(Phase.CROSS_CHECK, ANY)
def cross_check(call: Call, write: Write) -> None:
    call.settings.rules.apply(Moment.CROSS_CHECK, call, write)


@on_delete(Phase.CROSS_CHECK, ANY)
def check_deletion(call: Call, resource: Resource) -> None:
    call.settings.rules.apply(Moment.DELETE, call, Write(resource, resource, {}))
