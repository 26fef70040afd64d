import json

import pytest

from fde_gym.engine.errors import UsageError
from fde_gym.runs.store import Run
from tests.runs.made_up import cell, header, row, write_run

DESIGNED = """episode_id agent task split level seed repeat pack_hash error score credit uplift cost
kpi kpi_noop kpi_reference incidents literal_capped solved blocked messages trials waits
facts_obtained facts_total facts end_reason tokens_in tokens_out usd seconds"""


def test_rows_are_flat_on_disk_and_read_back_equal(tmp_path):
    rows = [row(0.25), row(error="outage", seed=1)]
    write_run(tmp_path, rows)
    scored, failed = map(json.loads, (tmp_path / "results.jsonl").read_text().splitlines())
    assert set(scored) == set(failed) == set(DESIGNED.split())
    assert (scored["score"], scored["error"]) == (0.25, None)
    assert (failed["score"], failed["error"]) == (None, "outage")
    assert list(Run.open(tmp_path).rows()) == rows


def test_the_header_keeps_the_canary_without_spelling_it(tmp_path):
    write_run(tmp_path, [])
    assert "7f3a" not in (tmp_path / "run.json").read_text()
    assert Run.open(tmp_path).header.packs["shop"].canary == 'canary "é" 7f3a'


def test_a_run_never_starts_over_another(tmp_path):
    first = write_run(tmp_path, [row()])
    with pytest.raises(UsageError, match=r"already holds run\.json"):
        Run.create(tmp_path, header())
    assert len(list(first.rows())) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 2, "shape": "new"}', "format 2.*upgrade fde-gym"),
        ('{"format": 1}', "`scoring_version`"),
        ("[]", "has no format"),
        ('{"form', "not JSON"),
    ],
)
def test_a_header_that_cannot_be_read_is_refused_with_the_cause(tmp_path, text, message):
    (tmp_path / "run.json").write_text(text)
    with pytest.raises(UsageError, match=message):
        Run.open(tmp_path)


def test_a_torn_last_line_is_skipped_but_a_broken_line_is_named(tmp_path):
    run = write_run(tmp_path, [row()])
    path = tmp_path / "results.jsonl"
    path.write_text(path.read_text() + '{"episode_id": "x", "ag')
    assert list(run.rows()) == [row()]
    path.write_text(path.read_text() + "\n")
    with pytest.raises(UsageError, match="line 2: not JSON"):
        list(run.rows())


@pytest.mark.parametrize(
    ("field", "value"), [("score", None), ("score", float("nan")), ("episode_id", "../x")]
)
def test_a_row_with_a_bad_field_is_named(tmp_path, field, value):
    run = write_run(tmp_path, [])
    (tmp_path / "results.jsonl").write_text(json.dumps(row().model_dump() | {field: value}) + "\n")
    with pytest.raises(UsageError, match=f"line 1: .*`{field}`"):
        list(run.rows())


def test_labels_that_look_alike_get_safe_and_distinct_folders():
    ids = {cell(agent=label).default_id for label in ("a/b", "a-b", "A-B", "../a b", "é" * 999)}
    assert len(ids) == 5
    assert all("/" not in id and "." not in id and len(id) < 200 for id in ids)
