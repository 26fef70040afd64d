"""Connections for many threads at once."""

from collections import deque

import httpx2


class LendingTransport(httpx2.BaseTransport):
    """Lends each request a connection of its own.

    A shared pool polls every idle socket twice a request, under one lock, and dozens of threads
    then queue for it.
    """

    def __init__(self) -> None:
        self._tls = httpx2.create_ssl_context()
        self._idle: deque[httpx2.HTTPTransport] = deque()

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        try:
            transport = self._idle.pop()
        except IndexError:
            transport = httpx2.HTTPTransport(verify=self._tls)
        try:
            response = transport.handle_request(request)
            response.read()
            return response
        finally:
            self._idle.append(transport)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
