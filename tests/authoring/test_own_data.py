import json

import pytest

from fde_gym.world import Streams, csv_text
from fde_gym.world.held_out import held_out
from tests.authoring.packs import template_with, verdict

ACCOUNTS = ("trade", "household", "charity", "school")
LOANS = [{"id": f"L{n}", "account": ACCOUNTS[n % 4], "days_late": n % 7 + 1} for n in range(1000)]
LIVE = Streams("hire", 0, "live")


def shipping(tmp_path, history):
    folder = template_with(
        tmp_path,
        {
            "world.py": ("def history(", "def unused("),
            "loans.jsonl": "\n".join(map(json.dumps, LOANS)),
            "workspace/data/ledger.csv": history,
        },
    )
    source = (folder / "world.py").read_text()
    source = source.replace(
        "loans(streams, 100 if streams.is_trial else 1000)",
        "held_out(Path(__file__).with_name('loans.jsonl'), streams)",
    )
    imports = "from pathlib import Path\nfrom fde_gym.world.held_out import held_out\n"
    (folder / "world.py").write_text(imports + source)
    return folder


@pytest.mark.parametrize("check", ["anchors", "solvable", "no leak"])
def test_a_pack_with_its_own_data_passes(tmp_path, check):
    found = verdict(shipping(tmp_path, "id\nhistory-1\n"), check)
    assert found.passed, found.detail


def test_held_out_records_copied_into_the_history_are_found(tmp_path):
    folder = shipping(tmp_path, csv_text(LOANS) + "history-1\n")
    assert "held-out record" in verdict(folder, "no leak").detail


def test_trials_and_live_share_out_every_record_once(tmp_path):
    (path := tmp_path / "loans.csv").write_text(csv_text(LOANS))
    phases = ("trial-1", "trial-2", "trial-3", "live")
    dealt = [[int(r["id"][1:]) for r in held_out(path, Streams("hire", 0, p))] for p in phases]
    assert list(map(len, dealt)) == [100, 100, 100, 700]
    assert sorted(n for ids in dealt for n in ids) == list(range(1000))
    assert dealt[3] == sorted(dealt[3])
    assert held_out(path, LIVE) != held_out(path, Streams("hire", 1, "live"))


def test_a_spreadsheets_csv_reads_the_same(tmp_path):
    (plain := tmp_path / "a.csv").write_text(csv_text(LOANS))
    saved = csv_text(LOANS).replace(",", ";") + ";;\n"
    (other := tmp_path / "b.CSV").write_text(saved, "utf-8-sig", newline="\r\n")
    assert held_out(other, LIVE) == held_out(plain, LIVE)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b"id,n\n1,2\n3\n", "line 3: 1 values under 2 columns"),
        ("a.csv", b"id,id\n", "same name"),
        ("a.csv", b"id\n1\n", "has 1 records"),
        ("a.csv", b"caf\xe9", "not UTF-8"),
        ("a.jsonl", b"{}\n[1]\n", "line 2: write one JSON object"),
        ("a.xlsx", b"", "as .csv or .jsonl"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        held_out(tmp_path / name, LIVE)


def test_padding_is_dropped_and_a_totals_row_is_refused(tmp_path):
    path = tmp_path / "loans.csv"
    path.write_text("id, days,\n" + "L1, 3,\n" * 10)
    assert held_out(path, LIVE) == [{"id": "L1", "days": "3"}] * 7
    path.write_text(path.read_text() + "Total, 30,\n")
    with pytest.raises(ValueError, match="line 12: this looks like totals"):
        held_out(path, LIVE)
