import json
import shlex
from pathlib import Path

import pytest

from fde_gym.authoring.new_pack import TEMPLATE, create_pack
from fde_gym.authoring.schemas import write_schemas
from fde_gym.cli.main import main
from fde_gym.engine.catalogue import load_pack
from tests.authoring.packs import template_with


def validate(capsys, *arguments):
    status = main(["validate", *map(str, arguments), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_a_new_pack_passes_the_draft_by_the_printed_commands(tmp_path, capsys, monkeypatch):
    assert main(["new", "late_fees", "--in", str(tmp_path / "my packs")]) == 0
    export, draft = capsys.readouterr().out.splitlines()[2:4]
    monkeypatch.setenv(*shlex.split(export)[1].split("=", 1))
    status, verdicts = validate(capsys, *shlex.split(draft, comments=True)[2:])
    assert status == 0
    assert [(v["scenario"], v["check"], v["passed"]) for v in verdicts] == [
        ("late-fees", check, True) for check in ("anchors", "literal", "solvable", "no leak")
    ]


def test_full_validation_of_a_new_pack_says_what_is_still_to_write(tmp_path, capsys):
    folder = str(create_pack("fees", tmp_path))
    assert main(["validate", folder, "--check", "heard", "--check", "standard"]) == 1
    shown = capsys.readouterr().out
    assert "still to write: key facts (has 2, needs 6)" in shown
    assert "write 19 more test messages" in shown
    assert "canary" not in shown
    assert shown.endswith("0 of 2 checks passed.\n")


def test_each_new_pack_has_its_own_canary_and_customer(tmp_path):
    one, two = (load_pack(create_pack("fees", tmp_path / side)) for side in "ab")
    assert one.scenario.canary != two.scenario.canary
    assert one.scenario.customer == "Fees Tool Hire"
    assert not any(b"template" in data.lower() for data in one.files.values())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((bad, "cannot name") for bad in ("Fees", "a b", "../up", "a~b", "9", "", "a" * 61)),
        ("corner_shop", "is taken"),
        ("my-pack", "is taken"),
        ("notes", "already exists"),
    ],
)
def test_new_refuses_a_name_and_writes_nothing(tmp_path, capsys, name, cause):
    (tmp_path / "notes").mkdir()
    create_pack("my_pack", tmp_path)
    before = set(tmp_path.rglob("*"))
    assert main(["new", name, "--in", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
    assert set(tmp_path.rglob("*")) == before


def test_workers_report_in_the_order_given_and_one_failure_is_status_1(tmp_path, capsys):
    slow = {"world.py": ("Loan = dict", "__import__('time').sleep(0.3)\nLoan = dict")}
    packs = [template_with(tmp_path, slow, "zulu")]
    packs.append(template_with(tmp_path, {"solutions/literal/fees.py": "1 / 0"}, "alpha"))
    status, verdicts = validate(capsys, *packs, "--check", "literal", "--workers", 2)
    assert status == 1
    assert [(v["scenario"], v["passed"]) for v in verdicts] == [("zulu", True), ("alpha", False)]
    assert list(verdicts[0]) == ["scenario", "check", "passed", "detail"]


def test_draws_are_checked_when_asked_for(tmp_path, capsys):
    every = {"scenario.yaml": ("  prompt:", "  last: {period: short}\n  prompt:")}
    arguments = [template_with(tmp_path, every), "--check", "literal"]
    assert validate(capsys, *arguments)[0] == 0
    status, [found] = validate(capsys, *arguments, "--draws", 1)
    assert status == 1
    assert "nothing to draw" in found["detail"]


@pytest.mark.parametrize("flags", [["--workers", "0"], ["--draws", "-1"], ["--check", "vibes"]])
def test_a_bad_flag_is_status_2(flags):
    assert main(["validate", str(TEMPLATE), *flags]) == 2


def test_the_published_schemas_are_current(tmp_path):
    write_schemas(tmp_path)
    published = Path(__file__).parents[2] / "docs" / "schemas"
    made, kept = ({f.name: f.read_text() for f in d.iterdir()} for d in (tmp_path, published))
    assert made == kept, "run: python -m fde_gym.authoring.schemas docs/schemas"
