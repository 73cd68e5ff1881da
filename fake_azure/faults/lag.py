"""A stale view: for a while, requests meet the cloud as if a write had not happened.

The resources that the write changed are put back for the length of one request. Reads, lists and checks
then lag alike, and no service needs to know.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from fake_azure.arm.reading import find
from fake_azure.core.call import Call
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.faults.description import Lag
from fake_azure.faults.fault import InnerFault, Passage
from fake_azure.faults.matching import Match

View = dict[ResourceId, Resource | None]

_POLL = re.compile(r"/((async)?operations|operationResults|operationStatuses)/[^/]+$", re.IGNORECASE)


@dataclass
class _Unseen:
    """One write that has not spread yet."""

    before: View
    requests_left: int


class Lagging(InnerFault):
    def __init__(self, match: Match, name: str, lag: Lag) -> None:
        super().__init__(match, name)
        self._requests = lag.requests
        self._seen_by = lag.seen_by.as_match()
        self._unseen: list[_Unseen] = []

    def around(self, passage: Passage, serve: Callable[[], Response]) -> Response:
        call = passage.call
        if not self._unseen or not self._seen_by.fits(call.request) or _POLL.search(call.request.path):
            return serve()
        fresh = passage.rehearse()
        missed = [write for write in self._unseen if _would_notice(passage, write.before, fresh)]
        if not missed:
            return serve()
        view: View = {}
        for write in reversed(missed):
            view |= write.before
            write.requests_left -= 1
        self._unseen = [write for write in self._unseen if write.requests_left]
        passage.notes.append(self._struck("served from a stale view"))
        with _seeing(call, view):
            return serve()

    def afterwards(self, passage: Passage) -> None:
        if self in passage.chosen_by:
            edits = passage.call.store.edits()
            if view := {changed.id: before for before, after in edits if (changed := before or after)}:
                self._unseen.append(_Unseen(view, self._requests))


def _would_notice(passage: Passage, view: View, fresh: Response) -> bool:
    with passage.call.attempt(keep=False), _seeing(passage.call, view):
        stale = passage.rehearse()
    return (stale.status, stale.body) != (fresh.status, fresh.body)


@contextmanager
def _seeing(call: Call, view: View) -> Iterator[None]:
    """A write's own target is never stale, or the write would build on what has been replaced."""
    if call.request.method in ("PUT", "PATCH", "DELETE") and split_path(call.request.path)[0] in view:
        view = {}
    truth = {resource_id: call.store.get(resource_id) for resource_id in view}
    holders = {resource_id.parent for resource_id in view if find(call, resource_id.parent)}
    with call.attempt():
        for resource_id, stale in view.items():
            _set(call, resource_id, stale)
        yield
        for resource_id in sorted(view, key=lambda each: each.key):  # Parents come first.
            if call.store.get(resource_id) == view[resource_id]:  # Otherwise this request has changed it.
                is_orphan = resource_id.parent in holders and find(call, resource_id.parent) is None
                _set(call, resource_id, None if is_orphan else truth[resource_id])


def _set(call: Call, resource_id: ResourceId, resource: Resource | None) -> None:
    if resource:
        call.store.put(resource)
    else:
        call.store.delete(resource_id)
