"""Sends a request through a provider's SDK, retries it, and says whose fault a failure is."""

import importlib
import importlib.util
import ipaddress
import itertools
import json
import math
import os
import random
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from time import sleep, time
from typing import Any, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies

from fde_gym.agents.config import ModelConfig
from fde_gym.agents.errors import AccountError, ContextError, ProviderError
from fde_gym.engine.errors import UsageError

Read = TypeVar("Read")

MAX_WAIT_SECONDS = 600
_CLIENTS = {"openai": "OpenAI", "anthropic": "Anthropic"}
_NO_KEY = "no-key"
_BUILDING = threading.Lock()

# Providers agree on neither statuses nor codes for these, so their words decide.
_NO_MONEY = re.compile(
    r"insufficient.(quota|credit|balance)|credit balance|billing.(error|hard)|usage limits|"
    r"spend.limit",
    re.IGNORECASE,
)
_NO_ACCESS = re.compile(
    r"api.key.(not valid|invalid)|model_not_found|(invalid|unknown|not a valid) model|"
    r"model\b.{0,120}(not found|does not exist)",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(
    r"context.(length|window|size|limit)|(prompt|input) is too long|maximum (model|prompt) length|"
    r"exceeds the maximum number of tokens",
    re.IGNORECASE,
)


class _TransientError(ProviderError):
    wait: float | None = None


class Endpoint:
    def __init__(self, sdk: str, url: str, config: ModelConfig) -> None:
        self._sdk, self._url, self._config = sdk, url, config

    def check(self) -> None:
        if importlib.util.find_spec(self._sdk) is None:
            raise UsageError(f"{self._sdk}: agents need pip install '.[{self._sdk}]'")
        self._key()

    def post(self, path: str, body: dict[str, Any], read: Callable[[Any], Read]) -> Read:
        """What `read` makes of the JSON that comes back."""
        content = json.dumps(body).encode()
        for attempt in itertools.count():
            try:
                return self._attempt(path, content, read)
            except _TransientError as error:
                wait = error.wait
                if attempt >= self._config.retries or (wait or 0) > MAX_WAIT_SECONDS:
                    asked = f"; it asks for a wait of {wait:.0f} s" if wait else ""
                    raise ProviderError(f"{error} (attempt {attempt + 1}{asked})") from None
            sleep(min(2**attempt, 60) * random.uniform(0.5, 1) if wait is None else wait)
        raise AssertionError("the attempts are endless")

    def _attempt(self, path: str, content: bytes, read: Callable[[Any], Read]) -> Read:
        usual = self._config.key_env == f"{self._sdk.upper()}_API_KEY"
        with _BUILDING:
            sdk, client = _client(self._sdk, self._url, self._key() or _NO_KEY, usual)
        # The SDK's typed methods walk the whole history on every call, which costs more CPU than
        # the rest of a step. A redirect could carry the key to another host.
        options = {"timeout": self._config.timeout_seconds, "follow_redirects": False}
        try:
            text = client.post(self._url + path, cast_to=bytes, content=content, options=options)
        except sdk.APIStatusError as error:
            answer = error.response
            raise self._failure(answer.status_code, answer.text, answer.headers) from None
        except sdk.APIError as error:
            cause = self._scrub(str(error.__cause__ or error))
            raise _TransientError(f"{self._url} did not answer: {cause}") from None
        try:
            return read(json.loads(text))
        except (ValueError, LookupError, TypeError, AttributeError):
            # Gateways report their provider's failure, or a page of their own, with status 200.
            raise self._failure(200, text.decode(errors="replace"), {}) from None

    def _failure(self, status: int, text: str, headers: Mapping[str, str]) -> ProviderError:
        said = f"{self._url} answered {status}: {' '.join(self._scrub(text).split())[:500]}"
        passing = status in (408, 409, 429) or status >= 500
        if status == 402 or _NO_MONEY.search(text):
            return AccountError(f"the quota is spent; {said}")
        if status == 401 or (status == 403 and not re.search("flagged|moderation", text)):
            name = self._config.key_env
            cause = f"the key in {name} was refused" if self._key() else f"set {name} to a key"
            return AccountError(f"{cause}; {said}")
        if status == 413 or (status != 429 and _TOO_LONG.search(text)):
            return ContextError(said)
        if status in (404, 405) or 300 <= status < 400 or (not passing and _NO_ACCESS.search(text)):
            return AccountError(f"check the model's name, the base URL and the key; {said}")
        if passing or status == 200:
            error = _TransientError(said)
            error.wait = _retry_after(headers)
            return error
        return ProviderError(said)

    def _key(self) -> str:
        name = self._config.key_env or ""
        key = os.environ.get(name, "").strip()
        if not key and not _is_local(self._url):
            raise UsageError(f"{self._url} needs a key; set {name} (to any text, if it needs none)")
        if not re.fullmatch(r"[!-~]*", key):
            raise UsageError(f"{name} holds a space or a character that no key has; set it again")
        return key

    def _scrub(self, text: str) -> str:
        """Providers quote a refused key, whole or with its middle starred out."""
        if len(key := self._key()) >= 4:
            text = text.replace(key, "[key]").replace(key.replace("/", r"\/"), "[key]")
        return re.sub(r"[\w-]{0,20}\*{3,}[\w-]*", "[key]", text[:5_000])


@cache
def _client(name: str, url: str, key: str, usual_account: bool) -> tuple[Any, Any]:
    """The SDK, and the client that all of this process's threads share."""
    from fde_gym.agents.transport import LendingTransport

    sdk = importlib.import_module(name)
    if _is_loopback(url) or not getproxies().keys() - {"no"}:
        http = sdk.DefaultHttpxClient(transport=LendingTransport(), trust_env=False)
    else:
        http = sdk.DefaultHttpxClient()  # Only the SDK's own transport goes through a proxy.
    headers: dict[str, object] = {}
    if not usual_account:
        # The SDK adds these to every request, and they may hold the usual account's secrets.
        for line in os.environ.get(f"{name.upper()}_CUSTOM_HEADERS", "").splitlines():
            if ":" in line:
                header = line.partition(":")[0].strip()
                headers[header] = f"Bearer {key}" if header.lower() == "authorization" else sdk.omit
    build = getattr(sdk, _CLIENTS[name])
    return sdk, build(
        api_key=key, base_url=url, max_retries=0, http_client=http, default_headers=headers
    )


def _retry_after(headers: Mapping[str, str]) -> float | None:
    text = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(float(text), 0) if math.isfinite(float(text)) else None
    with suppress(ValueError):
        return max(parsedate_to_datetime(text).timestamp() - time(), 0)
    return None


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return not ipaddress.ip_address(host).is_global
    return "." not in host or host.endswith((".local", ".internal", ".localhost"))
