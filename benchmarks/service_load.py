"""Holds many episodes open on one server, and checks its memory and that none is mixed up."""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fde_gym import RemoteEpisode

TOKEN = "benchmark"


def memory_mib(pid: int, field: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) / 1024


def begin(url: str, seed: int) -> RemoteEpisode:
    episode = RemoteEpisode("drilling-credits/base", seed=seed, url=url, token=TOKEN)
    episode.step({"type": "shell", "command": f"echo {seed} > mine"})
    episode.step({"type": "message", "to": "dana", "text": "How is success measured?"})
    return episode


def is_itself(seed: int, episode: RemoteEpisode) -> bool:
    with episode:
        marked = episode.step({"type": "read_file", "path": "mine"}).observation == f"{seed}\n"
        episode.step({"type": "submit"})
        return marked and (episode.state().seed, episode.steps) == (seed, 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=256)
    count = parser.parse_args().episodes
    command = [sys.executable, "-m", "fde_gym", "serve", "--port=0", f"--max-episodes={count}"]
    env = {**os.environ, "FDE_GYM_TOKEN": TOKEN}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            assert server.stdout
            url = re.findall(r"http://\S+", server.stdout.readline())[0]
            begin(url, 0).close()
            one = memory_mib(server.pid, "VmRSS")
            with ThreadPoolExecutor(16) as pool:
                episodes = list(pool.map(lambda seed: begin(url, seed), range(count)))
                intact = sum(pool.map(is_itself, range(count), episodes))
            peak = memory_mib(server.pid, "VmHWM")
        finally:
            server.terminate()
    print(f"{intact} of {count} episodes intact")
    print(f"server memory: {one:.0f} MiB for one, {peak:.0f} MiB at its peak ({peak / one:.1f}x)")
    sys.exit(intact < count or peak >= 2048)


if __name__ == "__main__":
    main()
