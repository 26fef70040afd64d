"""The Inspect task `fde_gym/engagement`: a sample is an episode."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

import anyio
from anyio.to_thread import run_sync
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageTool, ChatMessageUser, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall, ToolInfo, ToolParams
from inspect_ai.util import LimitExceededError

from fde_gym.agents.chat import NUDGE
from fde_gym.agents.loop import MAX_NUDGES
from fde_gym.engine.episode import Episode, check_level
from fde_gym.engine.errors import GymError, UsageError
from fde_gym.engine.options import Options
from fde_gym.engine.tasks import select_tasks
from fde_gym.engine.tools import PROMPT, tool_schemas
from fde_gym.graders.score import SCORING_VERSION

_RESULT = "fde_gym:result"


@task
def engagement(
    tasks: str | Sequence[str] = (),
    split: str | None = None,
    levels: str | Sequence[str] = "L3",
    seeds: int = 1,
    **options: Any,
) -> Task:
    """Each task at each level, on the seeds from 0. `options` are those of `Episode`."""
    if type(seeds) is not int or seeds < 1:
        raise UsageError(f"seeds is {seeds!r}; give how many, 1 or more")
    rules = Options.of(**options).rules()
    cells = product(
        range(seeds), select_tasks(_listed(tasks), split), map(check_level, _listed(levels))
    )
    samples = [
        Sample(
            # Only a label for the log: the solver puts the opening in its place.
            input=f"{id} at {level}, seed {seed}",
            id=f"{id}_{level}_s{seed}",
            metadata={"task": id, "scenario": id.partition("/")[0], "level": level, "seed": seed},
        )
        for seed, id, level in cells
    ]
    return Task(
        dataset=samples,
        solver=play_engagement(options),
        scorer=engagement_score(),
        version=SCORING_VERSION,
        metadata={"rules": rules},
    )


@solver
def play_engagement(options: dict[str, Any]) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        cell = (state.metadata[name] for name in ("task", "level", "seed"))
        # A time limit cancels the solver, and even then there must be an episode to grade.
        with anyio.CancelScope(shield=True):
            episode = await run_sync(partial(Episode, *cell, **options))
        with episode:
            try:
                reason = await _converse(episode, state)
            except (LimitExceededError, anyio.get_cancelled_exc_class()):
                await _grade(episode, state, "budget")
                raise
            await _grade(episode, state, reason)
        return state

    return solve


@scorer(metrics=[mean(), stderr(cluster="task")])
def engagement_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        if (result := state.store.get(_RESULT)) is None:
            raise GymError("this episode has no result: it failed, or another solver ran")
        return Score(value=result["score"], explanation=result["end_reason"], metadata=result)

    return score


async def _converse(episode: Episode, state: TaskState) -> str:
    """Returns the reason to stop, which counts only if the episode has not ended.

    Calls go straight to the episode. Inspect's own tool runner would cut observations at 16 KiB,
    and would answer a malformed call in its own words without counting a step.
    """
    tools = [_tool(**schema["function"]) for schema in tool_schemas(episode.options.milestones)]
    state.messages = [
        ChatMessageSystem(content=PROMPT),
        ChatMessageUser(content=episode.observation),
    ]
    idle = 0
    while episode.result is None and idle <= MAX_NUDGES:
        if idle:
            state.messages.append(ChatMessageUser(content=NUDGE))
        state.output = await get_model().generate(state.messages, tools)
        if state.output.stop_reason == "model_length":
            return "context"
        state.messages.append(state.output.message)
        calls = state.output.message.tool_calls or []
        idle = 0 if calls else idle + 1
        for call in calls:
            if episode.result is None:
                step = await run_sync(episode.step, _action(call))
                text = step.observation or "(no output)"
                state.messages.append(
                    ChatMessageTool(content=text, tool_call_id=call.id, function=call.function)
                )
    return "stopped"


async def _grade(episode: Episode, state: TaskState, reason: str) -> None:
    with anyio.CancelScope(shield=True):
        await run_sync(episode.stop, reason)
    state.store.set(_RESULT, episode.result and episode.result.model_dump(mode="json"))


def _tool(name: str, description: str, parameters: dict[str, Any]) -> ToolInfo:
    # Left unset, Inspect would add `additionalProperties: false` to the schema.
    schema = ToolParams(**parameters, additionalProperties=None)
    return ToolInfo(name=name, description=description, parameters=schema)


def _action(call: ToolCall) -> object:
    # Unparsed arguments arrive as {}, which would make a broken `submit` a valid one.
    return call.parse_error or {**call.arguments, "type": call.function}


def _listed(given: object) -> list[str]:
    """Inspect reads `-T name=a` as one value, and `-T name=a,b` as a list."""
    values = given if isinstance(given, list | tuple) else [given]
    return list(dict.fromkeys(map(str, values)))
