"""The one directory query that providers make: the object id behind their own client id."""

import re

from fake_azure.core.call import Call
from fake_azure.core.hooks import endpoint
from fake_azure.core.identity import object_id_of
from fake_azure.core.messages import Response, json_response

_BY_APP_ID = re.compile(r"appId eq '([^']+)'", re.IGNORECASE)


@endpoint(r"graph\.(windows\.net|microsoft\.com)", "GET", "/{tenant_or_version}/servicePrincipals")
def find_service_principal(call: Call, tenant_or_version: str) -> Response:
    wanted = _BY_APP_ID.fullmatch(call.request.query.get("$filter", ""))
    if wanted is None:
        raise call.not_modelled("a service principal query other than by appId")
    object_id = object_id_of(call.seeds, wanted[1])
    if call.request.host == "graph.windows.net":
        identity = {"objectId": object_id, "objectType": "ServicePrincipal"}
    else:
        identity = {"id": object_id, "servicePrincipalType": "Application"}
    return json_response({"value": [{**identity, "appId": wanted[1], "displayName": "fakeazure"}]})
