import json

import pytest

from fde_gym.cli.main import main
from fde_gym.engine.episode import Episode
from fde_gym.engine.options import Options
from fde_gym.engine.tasks import find_task
from fde_gym.runs.plan import header_for
from fde_gym.runs.records import Cell, Row
from fde_gym.runs.store import Run
from tests.shop import BASE, LEASE, MEDICINE, RIGHT, WINDOW, altered_copy, refund_if, say, wait

ASK = [say("clerk", WINDOW), wait(24), say("chemist", MEDICINE)]
PILLS_TOO = refund_if("r['days'] <= 14 and r['receipt'] == 'paper'")
CLOSED = "corner-shop/closed"


def recorded(folder, *episodes):
    """A run of the given episodes, each a task and then its actions."""
    tasks = [find_task(task) for task, *_ in episodes]
    run = Run.create(folder, header_for(Options(), {}, tasks))
    for n, (task, (_, *actions)) in enumerate(zip(tasks, episodes, strict=True)):
        place = {"task": task.id, "split": "train", "level": "L3", "seed": 0, "repeat": n}
        cell = Cell(agent="me", pack_hash=task.pack.hash, **place)
        with Episode(task, record=run.episode_folder(cell.default_id)) as episode:
            for action in actions:
                episode.step(action)
            episode.stop()
        run.append(Row.of(cell, result=episode.result, seconds=0))
    return str(folder)


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_parts_say_where_the_score_went(tmp_path):
    cases = [
        # Knowing only the evident fact, the reference decides 20 of 50 rightly, so its credit is 0.
        ((BASE,), [1, 0, 0, 0]),
        ((BASE, refund_if(RIGHT)), [0, 0, 0, 0]),
        ((BASE, *ASK), [0, 1, 0, 0.015]),
        ((BASE, *ASK, PILLS_TOO), [0, 0.5, 0.5, 0.015]),
        ((BASE, PILLS_TOO), [0.5, 0, 0.5, 0]),
        ((CLOSED, {"type": "decline", "reason": "No."}), [1, 0, 0, 0]),
        ((CLOSED, wait(72), say("clerk", LEASE)), [0, 1, 0, 0.02]),
    ]
    assert main(["analyze", recorded(tmp_path, *(episode for episode, _ in cases))]) == 0
    found = [list(row["lost"].values()) for row in lines(tmp_path / "analysis.jsonl")]
    assert found == [pytest.approx(parts) for _, parts in cases]
    scores = [row["score"] for row in lines(tmp_path / "results.jsonl")]
    assert [1 - sum(parts) for parts in found] == pytest.approx(scores)


def test_regrading_finds_an_altered_row_and_rewrites_nothing(tmp_path, capsys):
    declined = (CLOSED, wait(72), say("clerk", LEASE), {"type": "decline", "reason": "Closing."})
    folder = recorded(tmp_path, (BASE, *ASK, refund_if(RIGHT)), (BASE, PILLS_TOO), declined)
    assert main(["regrade", folder, "--workers", "1"]) == 0
    assert "Regraded 3: nothing differs" in capsys.readouterr().out
    assert lines(tmp_path / "regraded-v1.jsonl") == lines(tmp_path / "results.jsonl")

    results = tmp_path / "results.jsonl"
    results.write_text(altered := results.read_text().replace('"score": 0.985', '"score": 1.0'))
    assert main(["regrade", folder, "--workers", "1"]) == 1
    shown = capsys.readouterr().out
    assert "1 differ" in shown
    assert "0.985" in shown
    assert results.read_text() == altered


def test_a_changed_pack_is_regraded_as_it_is_and_refused_by_analyze(tmp_path, monkeypatch, capsys):
    pack = altered_copy(tmp_path / "mine", {})
    monkeypatch.setenv("FDE_GYM_SCENARIOS", str(pack))
    folder = recorded(tmp_path / "run", ("mine/base", refund_if(RIGHT)))
    world = pack / "world.py"
    world.write_text(world.read_text().replace("list(KINDS) * 10", "list(KINDS) * 200"))
    assert main(["regrade", folder]) == 1
    assert "The pack mine has changed" in capsys.readouterr().out
    assert lines(tmp_path / "run/regraded-v1.jsonl")[0]["kpi"] == 1000
    assert main(["analyze", folder]) == 2
    assert "the pack mine has changed" in capsys.readouterr().err
