"""The HTTP routes. Each is a thin translation of `Episode`."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

import fde_gym
from fde_gym.engine.scenario import Split
from fde_gym.engine.tasks import TaskSummary, summarise_tasks
from fde_gym.engine.tools import action_schema
from fde_gym.service import guards, openenv
from fde_gym.service.host import Host, Settings
from fde_gym.service.schemas import EpisodeState, NewEpisode, Opened, Problem, Stepped, Stop

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=200,
        description="A request repeated with the same key is carried out and charged once.",
    ),
]

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        400: "The body cannot be read.",
        401: "The token is missing or wrong.",
        403: "An episode's token was used for something else.",
        404: "There is no such task or episode.",
        409: "The episode has ended.",
        413: "The body is larger than 2 MiB.",
        422: "A field is wrong, or an idempotency key was used for another request.",
        500: "A fault of the gym. It is never a score.",
        503: "Too many episodes are open. See Retry-After.",
    }.items()
}


def create_app(settings: Settings) -> FastAPI:
    host = Host(settings)
    app = FastAPI(
        title="FDE Gym",
        version=fde_gym.__version__,
        summary="Open an episode as the operator, and hand its id and token to an agent.",
        lifespan=lambda _: host.running(),
    )
    app.include_router(_operator_routes(host))
    app.include_router(_agent_routes(host))
    if settings.openenv:
        app.include_router(openenv.routes(host))
    app.add_middleware(guards.BodyLimit)
    guards.explain_errors(app)
    return app


def _operator_routes(host: Host) -> APIRouter:
    async def operator(bearer: Bearer) -> None:
        guards.authorise(host, bearer.credentials if bearer else None)

    routes = APIRouter(
        prefix="/v1", tags=["operator"], dependencies=[Depends(operator)], responses=_PROBLEMS
    )

    @routes.get("/tasks")
    async def list_tasks(split: Split | None = None) -> list[TaskSummary]:
        """The named tasks."""
        return await host.in_thread(lambda: summarise_tasks(split))

    @routes.post("/episodes", status_code=201)
    async def open_episode(request: NewEpisode, key: Key = None) -> Opened:
        """Open an episode."""
        return await host.create(request, key)

    @routes.get("/episodes/{id}")
    async def read_episode(id: str) -> EpisodeState:
        """Its state and, once it has ended, its result."""
        return host.find(id).state

    @routes.post("/episodes/{id}/stop")
    async def stop_episode(id: str, stop: Stop | None = None, key: Key = None) -> Stepped:
        """End it, and grade `system/` as it stands."""
        reason = stop.reason if stop else "stopped"
        return await host.advance(id, lambda hosted: hosted.stop(reason), key, reason.encode())

    @routes.delete("/episodes/{id}", status_code=204)
    async def close_episode(id: str) -> None:
        """Close and forget it. One that has not ended gets no score."""
        await host.close(id)

    return routes


def _agent_routes(host: Host) -> APIRouter:
    routes = APIRouter(prefix="/v1", tags=["agent"], responses=_PROBLEMS)
    described = {"required": True, "content": {"application/json": {"schema": action_schema()}}}

    @routes.post("/episodes/{id}/actions", openapi_extra={"requestBody": described})
    async def act(id: str, request: Request, bearer: Bearer, key: Key = None) -> Stepped:
        """Take an action. A malformed one is a step too: its observation says how to mend it."""
        guards.authorise(host, bearer.credentials if bearer else None, id)
        body = await request.body()
        text = body.decode("utf-8-sig", "surrogateescape")
        return await host.advance(id, lambda hosted: hosted.step(text), key, body)

    return routes
