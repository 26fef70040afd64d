"""A run's folder: writing it durably, and reading it back."""

import fcntl
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, TypeVar

from pydantic import ValidationError

from fde_gym.engine.errors import GymError, UsageError
from fde_gym.runs.records import RUN_FORMAT, Header, Record, Row

HEADER, RESULTS, EPISODES = "run.json", "results.jsonl", "episodes"

Derived = TypeVar("Derived", bound=Record)


@dataclass(frozen=True)
class Run:
    folder: Path
    header: Header

    @classmethod
    def create(cls, folder: Path, header: Header) -> Self:
        """Starts a run. Nothing that is already in the folder is written over."""
        for name in (HEADER, RESULTS, EPISODES):
            if os.path.lexists(folder / name):
                raise UsageError(f"{folder} already holds {name}; give --out another folder")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # Exclusive creation also settles a race between two runs.
            _write(folder / HEADER, "x", header.model_dump_json(indent=2) + "\n")
            _write(folder / RESULTS, "x", "")
            (folder / EPISODES).mkdir()
            _sync(folder)
        except OSError as error:
            raise UsageError(
                f"cannot start a run in {folder} ({error.strerror}); give --out another folder"
            ) from None
        return cls(folder, header)

    @classmethod
    def open(cls, folder: Path) -> Self:
        path = folder / HEADER
        try:
            data = json.loads(path.read_bytes())
        except OSError as error:
            raise UsageError(
                f"cannot read {path} ({error.strerror}); name a folder that `fde-gym run` wrote"
            ) from None
        except ValueError as error:
            raise UsageError(f"{path} is not JSON ({error}); restore it from a copy") from None
        format = data.get("format") if isinstance(data, dict) else None
        if not isinstance(format, int):
            raise UsageError(f"{path} has no format; name a folder that `fde-gym run` wrote")
        if format > RUN_FORMAT:
            raise UsageError(
                f"{path} is in format {format}, and this release reads up to {RUN_FORMAT}; "
                "upgrade fde-gym"
            )
        try:
            return cls(folder, Header.model_validate(data))
        except ValidationError as error:
            raise UsageError(f"{path}: {_first_fault(error)}; restore it from a copy") from None

    def extended(self, other: Header) -> Self:
        """The run with the other's agents and packs too. The two must not conflict."""
        agents, packs = self.header.agents | other.agents, self.header.packs | other.packs
        header = self.header.model_copy(update={"agents": agents, "packs": packs})
        if header != self.header:
            _replace(self.folder / HEADER, header.model_dump_json(indent=2) + "\n")
        return replace(self, header=header)

    def write_derived(self, name: str, records: Iterable[Record]) -> None:
        """Replaces a file of what was worked out from the records, and can be again."""
        _replace(self.folder / name, "".join(f"{r.model_dump_json()}\n" for r in records))

    def derived(self, name: str, model: type[Derived]) -> Iterator[Derived]:
        path = self.folder / name
        for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else (), 1):
            try:
                yield model.model_validate_json(line)
            except ValidationError as error:
                fault = f"{path}, line {number}: {_first_fault(error)}"
                raise UsageError(f"{fault}; remove the file, and make it again") from None

    def drop_torn_row(self) -> None:
        """Removes a last line that a crash cut short, so that the next row starts its own."""
        with (self.folder / RESULTS).open("a+b") as file:
            file.seek(0)
            whole, last = 0, b""
            for last in file:
                whole += len(last) * last.endswith(b"\n")
            if last.endswith(b"\n") or not _parse(last, f"{file.name}, last line"):
                file.truncate(whole)
            else:
                file.write(b"\n")

    def episode_folder(self, episode_id: str) -> Path:
        return self.folder / EPISODES / episode_id

    def append(self, row: Row) -> None:
        """Returns once the row is on the disk."""
        path = self.folder / RESULTS
        try:
            _write(path, "a", json.dumps(row.model_dump(mode="json")) + "\n")
        except OSError as error:
            raise GymError(f"cannot add to {path} ({error.strerror}); its rows are kept") from None

    def rows(self) -> Iterator[Row]:
        """Streams the rows. A last line that a crash cut short was never a finished episode."""
        path = self.folder / RESULTS
        try:
            with path.open("rb") as lines:
                for number, line in enumerate(lines, start=1):
                    if row := _parse(line, f"{path}, line {number}"):
                        yield row
        except OSError as error:
            raise UsageError(f"cannot read {path} ({error.strerror}); restore it") from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other writers out of the folder. The lock ends with the process, however it ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise UsageError(
            f"cannot write in {folder} ({error.strerror}); give --out another folder"
        ) from None
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(
                f"another process is writing {folder}; let it end, or give --out another folder"
            ) from None
        yield
    finally:
        os.close(descriptor)


def _parse(line: bytes, place: str) -> Row | None:
    try:
        return Row.model_validate(json.loads(line))
    except ValidationError as error:
        fault = _first_fault(error)
    except ValueError:
        if not line.strip() or not line.endswith(b"\n"):
            return None
        fault = "not JSON"
    raise UsageError(f"{place}: {fault}; mend or remove that line")


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    field = ".".join(str(part) for part in fault["loc"] if part != "result")
    return f"`{field}`: {fault['msg']}" if field else fault["msg"]


def _write(path: Path, mode: str, text: str) -> None:
    with path.open(mode, encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


def _replace(path: Path, text: str) -> None:
    draft = path.with_name(f"{path.name}.new")
    try:
        _write(draft, "w", text)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise GymError(f"cannot write {path} ({error.strerror}); it is as it was") from None


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
