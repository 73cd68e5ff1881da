"""A request through a server's proxy with no tunnel, which spares the cost of TLS."""

import http.client
from contextlib import closing

from fake_azure import Response


def send_plainly(server, method, url, headers, body):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request(method, url, body, headers)
        answer = connection.getresponse()
        return Response(answer.status, answer.headers, answer.read())
