"""`Episode`'s interface, over HTTP."""

import os
import reprlib
import secrets
import ssl
import time
from contextlib import closing, suppress
from functools import cache
from typing import Any, Self

import httpx

from fde_gym.engine.actions import MAX_ACTION_BYTES, action_text
from fde_gym.engine.episode import Step
from fde_gym.engine.errors import EpisodeEndedError, GymError, UsageError
from fde_gym.engine.result import Result
from fde_gym.service.schemas import EpisodeState, Opened

DEFAULT_URL = "http://127.0.0.1:8000"
ATTEMPTS = 4
# One action may run a trial and then be graded, each up to its own limit.
TIMEOUT = httpx.Timeout(600, connect=10)


class RemoteEpisode:
    """An episode on a server. A lost request is sent again under its key, so it is charged once.

    `url` and `token` default to `FDE_GYM_URL` and `FDE_GYM_TOKEN`. If the server is full, it waits
    up to `patience` seconds for room.
    """

    def __init__(
        self,
        task: str,
        level: str = "L3",
        seed: int = 0,
        *,
        url: str | None = None,
        token: str | None = None,
        agent: str = "remote",
        patience: float = 60,
        **options: Any,
    ) -> None:
        self._http = _connect(url or os.environ.get("FDE_GYM_URL") or DEFAULT_URL, token)
        self._patience, self._closed = patience, False
        self._state: EpisodeState | None = None
        seed = seed.__index__() if hasattr(seed, "__index__") else seed
        request = {"task": task, "level": level, "seed": seed, "options": options, "agent": agent}
        try:
            opened = Opened(**self._request("POST", "/v1/episodes", json=request).json())
        except BaseException:
            self._http.close()
            raise
        self.id = opened.id
        self.token = opened.token
        """Lets an agent act in this episode, and nothing else."""
        self.observation = opened.observation
        self.result: Result | None = None
        self._path = f"/v1/episodes/{opened.id}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def people(self) -> list[str]:
        return (self._state or self.state()).people

    @property
    def facts_obtained(self) -> int:
        return (self._state or self.state()).facts_obtained

    @property
    def steps(self) -> int:
        return (self._state or self.state()).steps

    @property
    def cost(self) -> float:
        return (self._state or self.state()).cost

    def state(self) -> EpisodeState:
        """Ask the server, which also shows what the holder of `token` has done."""
        self._state = EpisodeState(**self._request("GET", self._path).json())
        self.observation, self.result = self._state.observation, self._state.result
        return self._state

    def step(self, action: object) -> Step:
        try:
            text = action_text(action)
        except (TypeError, ValueError, RecursionError):
            text = reprlib.repr(action)
        # Whatever is wrong with it, the server's episode says so and counts the step.
        body = text if isinstance(text, bytes) else text.encode(errors="surrogatepass")
        return self._advance("actions", content=_just_too_large(body))

    def stop(self, reason: str = "stopped") -> Step:
        if self.result is not None:
            return Step(self.observation, 0.0, True)
        return self._advance("stop", json={"reason": reason})

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            with closing(self._http), suppress(httpx.TransportError):  # If not now, it expires.
                self._http.delete(self._path)

    def _advance(self, route: str, **body: Any) -> Step:
        self._state = None
        try:
            step = Step(**self._request("POST", f"{self._path}/{route}", **body).json())
        except _ServerFaultError as error:
            raise GymError(self.state().error or str(error)) from None
        self.observation = step.observation
        if step.done:
            self.state()
        return step

    def _request(self, method: str, path: str, **body: Any) -> httpx.Response:
        if self._closed:
            raise EpisodeEndedError("this episode was closed; start a new one")
        headers = {"Idempotency-Key": secrets.token_hex(16), "Content-Type": "application/json"}
        failures, give_up = 0, time.monotonic() + self._patience
        while True:
            try:
                response = self._http.request(method, path, headers=headers, **body)
            except httpx.TransportError as error:
                if (failures := failures + 1) == ATTEMPTS:
                    raise GymError(f"cannot reach {self._http.base_url}: {error}") from error
                time.sleep(0.1 * 2**failures)
                continue
            if response.status_code != 503 or time.monotonic() >= give_up:
                return _checked(response)
            after = response.headers.get("Retry-After", "")
            time.sleep(int(after) if after.isdigit() else 1)


class _ServerFaultError(GymError):
    pass


def _just_too_large(body: bytes) -> bytes:
    """In place of an oversized action, one that the episode refuses and the server lets in."""
    return body if len(body) <= MAX_ACTION_BYTES else b" " * (MAX_ACTION_BYTES + 1)


def _connect(url: str, token: str | None) -> httpx.Client:
    if not (token := token or os.environ.get("FDE_GYM_TOKEN")):
        raise UsageError("there is no operator's token; pass token= or set FDE_GYM_TOKEN")
    if not url.startswith(("http://", "https://")):
        raise UsageError(f"{url!r} is not a server's address; write it as {DEFAULT_URL}")
    return httpx.Client(
        base_url=url,
        headers={"Authorization": f"Bearer {token}"},
        timeout=TIMEOUT,
        verify=_certificates(),
        trust_env=httpx.URL(url).host not in ("127.0.0.1", "localhost", "::1"),
    )


@cache
def _certificates() -> ssl.SSLContext:
    """Shared, because loading them takes longer than opening an episode."""
    return httpx.create_ssl_context()


def _checked(response: httpx.Response) -> httpx.Response:
    if response.is_success:
        return response
    try:
        detail = str(response.json()["detail"])
    except (ValueError, KeyError, TypeError):
        detail = f"{response.url} answered {response.status_code}; is it an FDE Gym server?"
    if response.status_code == 409:
        raise EpisodeEndedError(detail)
    raise (_ServerFaultError if response.is_server_error else UsageError)(detail)
