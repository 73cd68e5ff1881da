"""The control API, with which a test resets, seeds and inspects a served cloud, and arms its faults."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from fnmatch import fnmatchcase

from fake_azure.cloud import Cloud
from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm, Refusal
from fake_azure.core.journal import Exchange, Journal
from fake_azure.core.messages import Request, Response, json_response
from fake_azure.faults.fault import ArmedFault
from fake_azure.snapshot_format import SnapshotError
from fake_azure.transport.control.admission import Admission
from fake_azure.transport.har import Page, archive

PREFIX = "/_fakeazure"

_MAX_SNAPSHOT = 1024 * 1024 * 1024
_MAX_JSON = 1024 * 1024
BAD_INPUT = ErrorForm(400, "BadInput", "{reason}")
NOT_FOUND = ErrorForm(404, "NotFound", "There is no {what}.")
NOT_ALLOWED = ErrorForm(405, "MethodNotAllowed", "This path takes {methods}.")


def is_for_control(request: Request) -> bool:
    """What comes over TLS is Azure's, whatever its path."""
    return request.url.startswith("http://") and f"{request.path}/".startswith(f"{PREFIX}/")


class Control:
    def __init__(self, cloud: Cloud, admission: Admission, ca_pem: bytes) -> None:
        self._cloud = cloud
        self._admission = admission
        self._ca_pem = ca_pem

    def handle(self, request: Request) -> Response:
        try:
            self._admit(request)
            answer = _handler_for(request)(self, request)
        except Refusal as refusal:
            return refusal.response
        except (ValueError, SnapshotError) as error:
            return BAD_INPUT(reason=error).response
        return answer if isinstance(answer, Response) else json_response(answer)

    def body_limit(self, request: Request) -> int:
        """How much of a body is worth keeping, to judge by the request's head."""
        try:
            self._admission.require_token(request)
        except Refusal:
            return 0
        return _MAX_SNAPSHOT if route_of(request) == ["restore"] else _MAX_JSON

    def _admit(self, request: Request) -> None:
        self._admission.require_own_address(request)
        route = route_of(request)
        if route != ["health"] and (route != ["ca.pem"] or self._admission.is_exposed):
            self._admission.require_token(request)

    def _health(self, request: Request) -> Document:
        return {"status": "ok"}

    def _certificate(self, request: Request) -> Response:
        return _file(self._ca_pem, "application/x-pem-file")

    def _reset(self, request: Request) -> Document:
        self._cloud.reset(seed=_seed_in(_fields(request, "seed")))
        return self._summary()

    def _seed(self, request: Request) -> Document:
        fields = _fields(request, "seed", "resources")
        seed, resources = _seed_in(fields), fields.get("resources", [])
        if not isinstance(resources, list) or (seed is None and "resources" not in fields):
            raise ValueError("Send 'resources', a list, or 'seed', a whole number, or both.")
        if seed is None:
            self._cloud.add(resources)
        else:
            self._cloud.reset(seed=seed, resources=resources)
        return self._summary()

    def _snapshot(self, request: Request) -> Response:
        return _file(self._cloud.snapshot(), "application/octet-stream")

    def _restore(self, request: Request) -> Document:
        if len(request.body) > _MAX_SNAPSHOT:
            raise ValueError("The snapshot is larger than 1 GB.")
        self._cloud.restore(request.body)
        return self._summary()

    def _summary(self) -> Document:
        return {"seed": self._cloud.seed, "identity": asdict(self._cloud.identity)}

    def _resources(self, request: Request) -> Document:
        return {"resources": self._cloud.resources()}

    def _journal(self, request: Request) -> Document:
        return query_journal(self._cloud.journal, request.query)

    def _journal_as_har(self, request: Request) -> Document:
        return export_journal(self._cloud.journal, request.query)

    def _faults(self, request: Request) -> Document:
        return {"faults": [_shown(fault) for fault in self._cloud.faults if fault.name]}

    def _clear_faults(self, request: Request) -> Document:
        return {"faults": [_shown(fault) for fault in self._cloud.faults.clear()]}

    def _arm_fault(self, request: Request) -> Document:
        return _shown(self._cloud.faults.arm(route_of(request)[1], _json_of(request)))

    def _clear_fault(self, request: Request) -> Document:
        name = route_of(request)[1]
        if cleared := self._cloud.faults.clear(name):
            return _shown(cleared[0])
        raise NOT_FOUND(what=f"armed fault named '{name}'")


_Handler = Callable[[Control, Request], Document | Response]

ROUTES: dict[str, dict[str, _Handler]] = {
    "health": {"GET": Control._health},
    "ca.pem": {"GET": Control._certificate},
    "reset": {"POST": Control._reset},
    "seed": {"POST": Control._seed},
    "snapshot": {"GET": Control._snapshot},
    "restore": {"POST": Control._restore},
    "resources": {"GET": Control._resources},
    "journal": {"GET": Control._journal},
    "journal.har": {"GET": Control._journal_as_har},
    "faults": {"GET": Control._faults, "DELETE": Control._clear_faults},
    "faults/NAME": {"PUT": Control._arm_fault, "DELETE": Control._clear_fault},
}


def _handler_for(request: Request) -> _Handler:
    route = route_of(request)
    handlers = ROUTES.get("/".join(route[:1] + ["NAME" for _ in route[1:]]))
    if handlers is None:
        raise NOT_FOUND(what=f"path {request.path}")
    if request.method not in handlers:
        raise NOT_ALLOWED(methods=", ".join(handlers))
    return handlers[request.method]


def route_of(request: Request) -> list[str]:
    return request.path.strip("/").split("/")[1:]


def _json_of(request: Request) -> Document:
    if len(request.body) > _MAX_JSON:
        raise ValueError("The body is larger than 1 MB.")
    try:
        document = documents.parse(request.body)
    except Malformed as error:
        raise ValueError(f"The body is not JSON: {error}") from None
    if not isinstance(document, dict):
        raise ValueError("The body is not a JSON object.")
    return document


def _fields(request: Request, *known: str) -> Document:
    fields = _json_of(request) if request.body else {}
    if unknown := sorted(fields.keys() - known):
        raise ValueError(f"There is no key '{unknown[0]}'. Use {' and '.join(map(repr, known))}.")
    return fields


def _seed_in(fields: Document) -> int | None:
    seed = fields.get("seed")
    if seed is None or type(seed) is int:
        return seed
    raise ValueError("'seed' must be a whole number.")


def _file(content: bytes, content_type: str) -> Response:
    return Response(200, {"Content-Type": content_type}, content)


def _shown(fault: ArmedFault) -> Document:
    return {"name": fault.name, "strikes": fault.strikes, "fault": fault.description}


# Chooses exchanges from the journal by a URL's parameters.

FILTERS = ("method", "host", "path", "status", "error_code", "refused_by", "resource_type", "fault")


def query_journal(journal: Journal, query: Mapping[str, str]) -> Document:
    position, exchanges = _chosen(journal, query)
    return {"position": position, "dropped": journal.dropped, "exchanges": list(map(asdict, exchanges))}


def export_journal(journal: Journal, query: Mapping[str, str]) -> Document:
    position, exchanges = _chosen(journal, query)
    return archive([Page("The journal", exchanges)], {"position": position, "dropped": journal.dropped})


def _chosen(journal: Journal, query: Mapping[str, str]) -> tuple[int, list[Exchange]]:
    """Raises ValueError for a bad parameter."""
    filters = dict(query)
    since = filters.pop("since", "0")
    if not since.isdecimal():
        raise ValueError(f"'since' is a position in the journal, not '{since}'.")
    if unknown := sorted(filters.keys() - FILTERS):
        raise ValueError(f"There is no filter '{unknown[0]}'. Use since, {', '.join(FILTERS)}.")
    position = journal.position
    exchanges = [one for one in journal.since(int(since)) if one.number <= position and _fits(one, filters)]
    return position, exchanges


def _fits(exchange: Exchange, filters: Mapping[str, str]) -> bool:
    return all(
        (value := getattr(exchange, name)) is not None and fnmatchcase(str(value).lower(), pattern.lower())
        for name, pattern in filters.items()
    )
