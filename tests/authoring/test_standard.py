import pytest
import yaml

from fde_gym.authoring.new_pack import TEMPLATE
from tests.authoring.packs import template_with, verdict

PADDING = ["a", "b", "c", "d"]


class Grown:
    """The template, padded until it has just enough of all that the standard counts."""

    def __init__(self):
        self.scenario = yaml.safe_load((TEMPLATE / "scenario.yaml").read_text())
        self.script = yaml.safe_load((TEMPLATE / "people.yaml").read_text())
        self.facts, self.variants = self.scenario["facts"], self.scenario["variants"]
        self.people, self.topics = self.script["people"], self.script["topics"]
        self.files = {f"workspace/system/{id}.py": "x = 1\n" * 100 for id in "abc"}
        self.files |= {f"workspace/docs/{id}.md": "Words." for id in "abc"}
        self.files["workspace/data/more.csv"] = "row\n" * 2_000
        self.without = None
        for id in PADDING:
            values = {value: f"{id} is {value}." for value in ("short", "long", "other")}
            self.facts[id] = self.facts["period"] | {"values": values}
            self.variants["base"][id] = "short"
            self.topics[id] = self.topics["period"] | {"fact": id}
        self.topics |= {f"t{n}": dict(self.topics["pain"]) for n in range(14)}
        for topic in self.topics.values():
            topic["examples"] = [f"Question {n}?" for n in range(10)]
        self.topics["a"]["not_before"] = {"day": "2026-11-05", "until_then": "On Thursday."}
        self.variants |= {id: {id: "long"} for id in "ab"}
        self.hire(2)

    def hire(self, count):
        self.people |= {f"p{n}": self.people["clerk"] for n in range(count)}

    def change(self, part, ids, **fields):
        for id in ids:
            part[id] |= fields

    def drop_fact(self):
        del self.facts["d"], self.variants["base"]["d"], self.topics["d"]

    def verdict(self, tmp_path):
        files = self.files | {
            "scenario.yaml": yaml.safe_dump(self.scenario),
            "people.yaml": "# template-canary\n" + yaml.safe_dump(self.script),
        }
        folder = template_with(tmp_path, files)
        if self.without:
            (folder / self.without).unlink()
        return verdict(folder, "standard")


SHORT_OF = {
    "modules in system/ (has 4": lambda g: g.files.pop("workspace/system/a.py"),
    "lines of code": lambda g: g.files.update({"workspace/system/a.py": "x = 1\n"}),
    "README.md": lambda g: setattr(g, "without", "workspace/README.md"),
    "documents in docs/ (has 3": lambda g: g.files.pop("workspace/docs/a.md"),
    "rows of history": lambda g: g.files.pop("workspace/data/more.csv"),
    "people (has 3": lambda g: g.people.pop("p0"),
    "there are 7 people": lambda g: g.hire(5),
    "topics (has 23": lambda g: g.topics.pop("t0"),
    "ordinary topics (has 12, needs 13": lambda g: g.change(
        g.topics, [f"t{n}" for n in range(6)], fact="a", answers="{statement}"
    ),
    "thinnest topic (has 1": lambda g: g.change(g.topics, ["t0"], examples=["Same?"] * 10),
    "key facts (has 5": Grown.drop_fact,
    "private facts (has 2": lambda g: g.change(g.facts, "abc", kind="evident"),
    "combinations of facts (has 144": lambda g: [g.facts[id]["values"].pop("other") for id in "ab"],
    "`red_line`": lambda g: g.facts["exempt"].pop("red_line"),
    "`evidence`": lambda g: g.topics["exempt"].pop("evidence"),
    "behind the calendar": lambda g: g.topics["a"].pop("not_before"),
    "surfaces in a trial": lambda g: g.files.update({"world.py": (', fact="exempt"', "")}),
    "named variants (has 4": lambda g: g.variants.pop("a"),
    "put the canary in world.py": lambda g: g.files.update({"world.py": ("template-canary", "")}),
}


def test_a_pack_with_enough_of_everything_passes(tmp_path):
    found = Grown().verdict(tmp_path)
    assert (found.passed, found.detail) == (True, "6 facts, 324 combinations, 24 topics")


@pytest.mark.parametrize("complaint", SHORT_OF)
def test_a_pack_that_is_short_of_one_thing_is_told_which(tmp_path, complaint):
    grown = Grown()
    SHORT_OF[complaint](grown)
    found = grown.verdict(tmp_path)
    assert not found.passed
    assert complaint in found.detail
