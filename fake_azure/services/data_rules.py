"""Applies the rules that are written in YAML."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import ANY, Access, Phase, Stage, Write, guard, on_delete, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Moment


@on_write(Phase.NAME, ANY)
def check_name(call: Call, write: Write) -> None:
    call.settings.rules.apply(Moment.NAME, call, write)


@on_write(Phase.VALIDATE, ANY)
def validate(call: Call, write: Write) -> None:
    call.settings.rules.apply(Moment.VALIDATE, call, write)


@on_write(Phase.CROSS_CHECK, ANY)
def cross_check(call: Call, write: Write) -> None:
    call.settings.rules.apply(Moment.CROSS_CHECK, call, write)


@guard(Stage.PROVIDER)
def check_delete_request(call: Call, access: Access) -> None:
    if call.request.method == "DELETE" and not access.rest and (resource := call.store.get(access.target)):
        call.settings.rules.apply(Moment.DELETE_REQUEST, call, Write(resource, resource, {}))


@on_delete(Phase.CROSS_CHECK, ANY)
def check_deletion(call: Call, resource: Resource) -> None:
    call.settings.rules.apply(Moment.DELETE, call, Write(resource, resource, {}))
