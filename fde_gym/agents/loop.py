"""The tool loop that every model plays through."""

from fde_gym.agents.chat import Chat, Turn
from fde_gym.agents.config import ModelConfig
from fde_gym.agents.errors import ContextError
from fde_gym.agents.history import History
from fde_gym.agents.seat import Seat, Usage
from fde_gym.agents.spending import Meter

MAX_NUDGES = 2


def play_model(chat: Chat, config: ModelConfig, seat: Seat) -> Usage:
    meter = Meter(config.prices)
    try:
        seat.stop(_converse(chat, config, seat, meter))
    except Exception as error:
        # Whoever failed, the tokens were spent, and a run's cap must count them.
        vars(error)["usage"] = meter.usage
        raise
    return meter.usage


def _converse(chat: Chat, config: ModelConfig, seat: Seat, meter: Meter) -> str:
    """Returns the reason to stop, which counts only if the episode has not ended."""
    history = History(seat.observation, seat.tools)
    room: float = config.context_tokens - (config.max_tokens or config.context_tokens / 8)
    # The caps are the episode's, so a restarted agent has only what is left of them.
    usd, tokens, spent = config.episode_usd, config.episode_tokens, seat.spent
    usd = usd and usd - (spent.usd or 0)
    tokens = tokens and tokens - (spent.tokens_in or 0) - (spent.tokens_out or 0)
    idle = 0
    while not seat.done and idle <= MAX_NUDGES:
        if meter.reached(usd, tokens):
            return "budget"
        if history.tokens > room:
            history.trim(room)
        # Some servers drop the start of a long prompt, the brief, and say nothing.
        if history.tokens > config.context_tokens:
            return "context"
        try:
            turn = chat.reply(history.opening, history.turns, history.tools)
        except ContextError:
            room = min(room, history.tokens * 0.85)
            if history.trim(room):
                continue
            return "context"
        meter.add(turn.tokens or history.estimate(turn), estimated=turn.tokens is None)
        _act(turn, seat)
        history.add(turn)
        idle = 0 if turn.calls else idle + 1
    return "stopped"


def _act(turn: Turn, seat: Seat) -> None:
    for call in turn.calls:
        if not seat.done:
            turn.outputs.append(seat.step(call.action).observation or "(no output)")
