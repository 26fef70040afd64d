"""Measures `fde-gym run` on file actions against the throughput that the model's latency allows."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from fde_gym.runs.store import Run

sys.path.append(str(Path(__file__).parents[1]))
from tests.model_server import ModelServer, call

TARGET = 0.8
LATENCY_SECONDS = 0.2
FILE_ACTIONS = (
    call("write_file", path="notes.md", content="a first draft\n" + "of some notes\n" * 20),
    call("edit_file", path="notes.md", old="first", new="second"),
    call("read_file", path="notes.md"),
)


def play(url: str, concurrency: int, episodes: int) -> None:
    env = {k: v for k, v in os.environ.items() if not k.startswith(("OPENAI_", "ANTHROPIC_"))}
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "fde_gym", "run", "--task=drilling-credits/base"]
        command += ["--agent=openai:scripted", f"--base-url={url}", f"--out={out}"]
        command += [f"--concurrency={concurrency}", f"--repeats={episodes}"]
        subprocess.run(command, env=env | {"FDE_GYM_API_KEY": "dummy"}, check=True)
        if sum(row.result is not None for row in Run.open(Path(out)).rows()) != episodes:
            sys.exit("some episodes were not graded")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--concurrency", type=int, default=64)
    parser.add_argument("--episodes", type=int, default=128)
    parser.add_argument("--actions", type=int, default=60, help="in each episode, before submit")
    given = parser.parse_args()
    script = [FILE_ACTIONS[n % len(FILE_ACTIONS)] for n in range(given.actions)]
    arrivals: list[float] = []

    def reply(request: Any) -> Any:
        arrivals.append(request.arrived)
        return script[request.turn] if request.turn < len(script) else call("submit")

    with ModelServer(reply, latency=LATENCY_SECONDS, keep=False) as server:
        started = time.monotonic()
        play(server.url, given.concurrency, given.episodes)
        seconds = time.monotonic() - started
    if server.count != given.episodes * (given.actions + 1):
        sys.exit(f"the model was asked {server.count} times, which is not once for each action")
    ideal = given.concurrency / LATENCY_SECONDS
    ratio = server.count / seconds / ideal
    playing = server.count / (arrivals[-1] + LATENCY_SECONDS - arrivals[0]) / ideal
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{server.count:,} actions in {seconds:.1f} s, up to {server.most_at_once} at once")
    print(
        f"CPU of the run: {(used.ru_utime + used.ru_stime) / server.count * 1e3:.1f} ms an action"
    )
    print(f"{playing:.0%} of the ideal {ideal:.0f} a second, from first request to last reply")
    print(f"{ratio:.0%} of it over the whole command; the target is {TARGET:.0%}")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
