import pytest

from fde_gym.authoring.admission import read_whole
from fde_gym.engine.catalogue import load_pack
from fde_gym.engine.errors import PackError
from tests.shop import SHOP, altered_copy

SCENARIO, PEOPLE = "scenario.yaml", "people.yaml"
HOURS = "answers: Eight to eight."
OTHERS = '["Who painted the sign?", "How many staff work here?"]'


def saved_as(tmp_path, encoding, newline):
    folder = altered_copy(tmp_path / "shop", {})
    text = (SHOP / PEOPLE).read_text().replace("The deli.", "|\n      The café.\n      Go early.")
    (folder / PEOPLE).write_text(text, encoding, newline=newline)
    return load_pack(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_from_another_system_is_read_as_meant(tmp_path, encoding, newline):
    script = saved_as(tmp_path, encoding, newline).script
    assert script.topics["lunch"].answers == ["The café.\nGo early."]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_an_encoding_that_must_be_guessed_is_refused(tmp_path, encoding):
    with pytest.raises(PackError, match=r"people\.yaml.*save the file as UTF-8"):
        read_whole(saved_as(tmp_path, encoding, "\r\n"))


@pytest.mark.parametrize("text", ["no", "2026-11-02", "1.10", "08:00", "007"])
def test_a_bare_word_stays_text(tmp_path, text):
    folder = altered_copy(tmp_path / "shop", {PEOPLE: (HOURS, f"answers: {text} # A comment.")})
    assert load_pack(folder).script.topics["hours"].answers == [text]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (SCENARIO, "industry:", "industy:", "line 5: industy: no such field; write industry"),
        (SCENARIO, "red_line:", "redline:", "medicine.redline: no such field; write red_line"),
        (SCENARIO, "industry: retail\n", "", "industry: this field is missing"),
        (SCENARIO, "industry: retail", "industry:", "industry: this is empty"),
        (SCENARIO, "split: train", "split: train\nsplit: test", "line 9: split is given twice"),
        (SCENARIO, "  decide:", "\tdecide:", "line 11: YAML allows no tab"),
        (SCENARIO, "refunds:decide", "refunds.decide", "use module:function"),
        (SCENARIO, "2026-11-02", "02/11/2026", "calendar.start: '02/11/2026' is not a date"),
        (SCENARIO, "assumed: long", "assumed: lang", "facts.window: `assumed` is 'lang'; use"),
        (SCENARIO, "sponsor: owner", "sponsor: boss", "sponsor: use one of owner"),
        (SCENARIO, "  build:", "build:", "build: no such field; it belongs elsewhere"),
        (PEOPLE, HOURS, "answers: Hours: eight to eight.", "quotes around text with a colon"),
        (PEOPLE, HOURS, "answers: See notice #12.", "a # cuts this text short"),
        (PEOPLE, HOURS, 'answers: "C:\\docs"', "double each backslash"),
        (PEOPLE, OTHERS, "[Tell me: who painted it]", "others.0: this should be text; put quotes"),
        (PEOPLE, "name: Chen", "name:\xa0Chen", "replace the no-break space"),
        (PEOPLE, "people:\n", "```yaml\npeople:\n", "remove the lines of backticks"),
        (PEOPLE, HOURS, "answers: {statement}", "quote text with : or {"),
        (PEOPLE, OTHERS, "[? who]", "put quotes"),
        (PEOPLE, OTHERS, "Who?", "others: this should be a list"),
        (PEOPLE, "Pays the bills.", "Pays bills, then worries", "text that holds a comma"),
        (PEOPLE, "fact: lease", "fact: rent", "topics.lease.fact: use one of window"),
        ("world.py", "KINDS = {", "KINDS = missing or {", "line 10: NameError"),
        ("world.py", "def milestones", "def steps", "milestones"),
    ],
)
def test_a_mistake_is_one_line_with_file_field_and_mend(tmp_path, file, old, new, said):
    with pytest.raises(PackError) as raised:
        read_whole(load_pack(altered_copy(tmp_path / "shop", {file: (old, new)})))
    message = str(raised.value)
    assert message.startswith(str(tmp_path / "shop" / file))
    assert said in message
    assert "\n" not in message
