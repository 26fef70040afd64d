import pytest

from fde_gym.engine.errors import UsageError
from fde_gym.report.csv_input import read_csvs
from fde_gym.report.pooling import read_runs
from fde_gym.report.results import Entry
from fde_gym.report.spreadsheet import write_csv
from tests.runs.made_up import row, write_run

HEADER = "agent,task,level,score,messages\n"
PLAIN = HEADER + "Zoë,a,L0,0.125,3\nbob,b,L3,-0.5,0\n"
ENTRIES = [
    Entry(agent="Zoë", task="a", level="L0", score=0.125, messages=3),
    Entry(agent="bob", task="b", level="L3", score=-0.5, messages=0),
]
GERMAN = PLAIN.replace(",", ";").replace(".", ",")

SAME = {
    "plain": PLAIN,
    "semicolons and decimal commas": GERMAN,
    "quoted decimal commas": HEADER + 'Zoë,a,L0,"0,125",3\nbob,b,L3,"-0,5",0\n',
    "tabs": PLAIN.replace(",", "\t"),
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.replace(",", "\t").encode("utf-16"),
    "utf-16 with no mark": PLAIN.encode("utf-16-be"),
    "cp1252": GERMAN.encode("cp1252"),
    "sep line": "sep=;\n" + GERMAN,
    "title": 'Our "best results, by agent;;;;\n;;;;\n' + GERMAN,
    "letter case": PLAIN.replace(HEADER, HEADER.upper()).replace("L0", "l0"),
    "padding": PLAIN.replace(",", " , ").replace("Zoë", "\xa0Zoë"),
    "empty rows": "\n" + PLAIN.replace("\n", "\r\n,,,,\r\n\r\n"),
    "old Mac lines": PLAIN.replace("\n", "\r"),
    "empty columns": PLAIN.replace("\n", ",,\n"),
    "counts with decimals": PLAIN.replace(",3\n", ",3.000\n"),
    "typeset minus and exponent": PLAIN.replace("-0.5", "\N{MINUS SIGN}5E-01"),
    "joined files": PLAIN.replace("bob", HEADER + "bob"),
    "decomposed accent": PLAIN.replace("ë", "e\u0308"),
    "other columns": ",agent,task,level,score,messages,cost,error\n"
    "0,Zoë,a,L0,0.125,3,$4,0.01\n1,bob,b,L3,-0.5,0,$5,0.02\n",
}

REFUSED = [
    (HEADER + "ann,a,L0,NaN,1\n", "row 2: `score` is 'NaN'; write a number"),
    (HEADER + "ann,a,L0,-1e999,1\n", "row 2: `score` .* too large"),
    (HEADER + "ann,a,L0,,1\n", "row 2: `score` is empty"),
    (HEADER + "ann,a,L0,85%,1\n", "row 2: .* no percent sign"),
    (HEADER + "ann,a,L0,85,1\n", "row 2: .* at most 1"),
    (HEADER + 'ann,a,L0,0.5,"1,000"\n', "row 2: `messages` .* thousands or decimals"),
    (GERMAN + "ann;a;L0;0,5;1.000\n", "row 4: `messages` .* thousands or decimals"),
    (HEADER + "ann,a,L0,0.5,1 000\n", "row 2: `messages` .* no thousands separator"),
    (HEADER + "ann,a,L0,0.5,1.5\n", "row 2: `messages` .* whole number"),
    (HEADER + "ann,a,L0,0.5,-1\n", "row 2: `messages` .* 0 or more"),
    (HEADER + "a,b,hard,1,1\na,c,Hard,1,1\n", "row 3: the level 'Hard' is 'hard' earlier"),
    (PLAIN + "ann,a,L0,0.5,\n", "row 4: `messages` is empty"),
    ("Title\n\n" + PLAIN + "\nann,a,L0,0.5\n", "row 7: it ends after cell 4"),
    (HEADER + "ann,a,L0,0,5,\n", "row 2: it has 6 cells"),
    ("agent,task,level,score,\nann,a,L0,0,5\n", "row 2: it has 5 cells"),
    ('agent,task,level,score,note\nann,a,L0,1,"x\nann,b,L0,0,y\n', "row 2: a quoted cell"),
    ("agent,task,level,score,Score\nann,a,L0,1,0\n", "row 1: there are two `score` columns"),
    ("Title\nagent;task;level;reward\n", "row 2: no column is named `score`;"),
    ("", "row 1: no column is named `agent` or"),
    (HEADER, "row 1: no row follows"),
    (PLAIN + "Bob,a,L0,1,1\n", "row 4: the agent 'Bob' is 'bob' earlier"),
    ("agent,task,level,score,repeat\na,b,L0,1,0\na,b,L0,0,0\n", "row 3: row 2 has the same"),
    (b"PK\x03\x04\x14\x00", "workbook .* save the sheet as CSV"),
    (HEADER.encode() + b"\x81,a,L0,1,1\n", "row 2: this is not text"),
]


def saved(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize("form", SAME)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, form):
    assert read_csvs([saved(tmp_path / "r.csv", SAME[form])]).entries == ENTRIES


@pytest.mark.parametrize(("content", "message"), REFUSED)
def test_what_could_be_misread_is_refused_in_one_line(tmp_path, content, message):
    with pytest.raises(UsageError, match=message) as refusal:
        read_csvs([saved(tmp_path / "r.csv", content)])
    assert "r.csv" in str(refusal.value) and "\n" not in str(refusal.value)


def test_files_in_different_forms_pool_with_a_run(tmp_path):
    run = read_runs([write_run(tmp_path / "run", [row()]).folder])
    other = saved(tmp_path / "b.csv", "score;level;task;agent\n1;L1;a;cy\n")
    results = read_csvs([saved(tmp_path / "a.csv", PLAIN), other], run)
    assert results.agents == ["ann", "Zoë", "bob", "cy"]
    assert [entry.score for entry in results.entries] == [0.5, 0.125, -0.5, 1]
    with pytest.raises(UsageError, match="row 2: 'ann' is an agent of a run too"):
        read_csvs([saved(other, HEADER + "ann,a,L0,1,1\n")], run)


def exported(folder, rows, **changes):
    results = read_runs([write_run(folder, rows, **changes).folder])
    write_csv(results, folder / "results.csv")
    return results, folder / "results.csv"


def test_a_reports_own_file_comes_back_whole(tmp_path):
    rows = [row(1 / 3, agent="=1+1", seed=2**60 + 1), row(error='-a "b",\nc', repeat=1)]
    results, path = exported(tmp_path, rows)
    assert read_csvs([path]).entries == results.entries


def test_files_from_different_packs_are_not_pooled(tmp_path):
    paths = [exported(tmp_path / x, [row(pack_hash=x)], packs={})[1] for x in ("h1", "h2")]
    with pytest.raises(UsageError, match="row 2: the pack 'shop' is 'h2' here, 'h1' earlier"):
        read_csvs(paths)
