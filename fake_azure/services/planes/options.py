"""Options that a data plane does not model. Answering as if one had not been sent would invent a success."""

from fake_azure.core.call import Call


def refuse_options(call: Call, names: tuple[str, ...], what: str) -> None:
    """Each name is that of a header or of a query parameter."""
    for name in names:
        if call.request.headers.get(name) or call.request.query.get(name):
            raise call.not_modelled(f"'{name}' on {what}")
