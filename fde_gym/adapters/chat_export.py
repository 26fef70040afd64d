"""Episodes as chat-format JSON Lines, for fine-tuning."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fde_gym.adapters.transcripts import Transcript, call_of
from fde_gym.engine.tools import PROMPT
from fde_gym.runs import disk


def write_chat(transcripts: Iterable[Transcript], path: Path) -> None:
    """A line an episode, in a new file. A failure leaves no file."""
    path.touch(exist_ok=False)
    try:
        disk.write(path, (f"{json.dumps(conversation(each))}\n".encode() for each in transcripts))
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def conversation(transcript: Transcript) -> dict[str, Any]:
    """Malformed actions are left out: they changed nothing, and no model should learn them."""
    messages: list[dict[str, Any]] = [
        {"role": "system", "content": PROMPT},
        {"role": "user", "content": transcript.opening},
    ]
    for step in transcript.steps:
        if call := call_of(step):
            arguments = json.dumps(call.arguments, ensure_ascii=False)
            function = {"name": call.name, "arguments": arguments}
            made = {"id": call.id, "type": "function", "function": function}
            messages += [
                {"role": "assistant", "content": "", "tool_calls": [made]},
                {"role": "tool", "tool_call_id": call.id, "content": step.observation},
            ]
    return {"messages": messages, "tools": transcript.tools}
