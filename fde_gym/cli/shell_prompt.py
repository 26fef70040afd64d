"""Gives a run of shell actions a current folder, though each starts at the workspace's root."""

import re
import shlex

_MOVES = re.compile(r"(?:^|[\s;&|{])(?:cd|pushd)(?:$|[\s;&|])")
_REPORT = r"""root=$PWD; trap 'printf "\n[folder: %s]\n" "${PWD/#"$root"/.}"' EXIT"""
_REPORTED = re.compile(r"\n\[folder: (.*)\](?:\n|$)")


class ShellPrompt:
    def __init__(self) -> None:
        self.folder = "."

    @property
    def prompt(self) -> str:
        return f"{re.sub(r'^[.]', 'workspace', self.folder)}$ "

    def command(self, line: str) -> str:
        """The line as a shell action. At the root and with no `cd`, it is the line itself."""
        enter = [] if self.folder == "." else [f"cd {shlex.quote(self.folder)} || exit"]
        return "\n".join([*([_REPORT] if _MOVES.search(line) else []), *enter, line])

    def follow(self, line: str, observation: str) -> str:
        """Note where the line ended up, and give its output without that report."""
        reports = list(_REPORTED.finditer(observation)) if _MOVES.search(line) else []
        if not reports:
            return observation
        last = reports[-1]
        self.folder = last[1]
        return observation[: last.start()] + observation[last.end() :]
