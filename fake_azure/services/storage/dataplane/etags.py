"""An ETag and a time of change, and the conditional headers that test them."""

from dataclasses import dataclass

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, on_delete
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.times import http_time
from fake_azure.services.storage.behaviour import ACCOUNT
from fake_azure.services.storage.dataplane import fields

_WRITES = "storage writes"
_NOT_MET = "The condition specified using HTTP conditional header(s) is not met."
_NOT_MODIFIED = ErrorForm(304, "ConditionNotMet", _NOT_MET)


@dataclass(frozen=True)
class Version:
    etag: str
    modified: int

    @property
    def headers(self) -> dict[str, str]:
        return {"ETag": f'"{self.etag}"', "Last-Modified": http_time(self.modified)}


def next_version(call: Call, container: ResourceId) -> Version:
    """Writes are counted by account, so that nothing which is deleted and made again repeats an ETag."""
    table, account = call.store.table(_WRITES), container.top
    count = (table.get(account.key) or 0) + 1
    table.put(account.key, count)
    return Version(f"0x8D{call.seeds.hex(13, account, count).upper()}", int(call.now.timestamp()))


@on_delete(Phase.EFFECTS, ACCOUNT)
def forget_writes(call: Call, account: Resource) -> None:
    call.store.table(_WRITES).delete(account.id.key)


def check_conditions(call: Call, version: Version | None, prefix: str = "") -> None:
    """`version` is None for what does not exist yet. A copy's conditions on its source have a prefix."""
    headers = call.request.headers
    wanted, unwanted = headers.get(f"{prefix}If-Match"), headers.get(f"{prefix}If-None-Match")
    since = fields.timestamp(call, f"{prefix}If-Modified-Since")
    until = fields.timestamp(call, f"{prefix}If-Unmodified-Since")
    if wanted and not (version and _matches(wanted, version)):
        call.refuse("storage.condition-holds")
    if version is None:
        return
    if until is not None and version.modified > until.timestamp():
        call.refuse("storage.condition-holds")
    if (unwanted and _matches(unwanted, version)) or (
        since is not None and version.modified <= since.timestamp()
    ):
        if call.request.method in ("GET", "HEAD"):
            raise _NOT_MODIFIED()
        call.refuse("storage.condition-holds")


def _matches(etags: str, version: Version) -> bool:
    return any(etag.strip(' "') in ("*", version.etag) for etag in etags.split(","))
