"""The report as headless Chromium builds it."""

import json
import os
import shutil
import subprocess

import pytest

from fde_gym.cli.report import write_whole_report
from tests.report.played import add_episode
from tests.runs.made_up import write_run
from tests.shop import SUBMIT, say, shell, write

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")

FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--allow-file-access-from-files",
    "--dump-dom",
)
# The pages allow no script, so this one frames them and looks in from outside.
INSPECTOR = """<!doctype html><meta charset="utf-8"><body><script>
onload = () => {
  const pages = [...document.querySelectorAll("iframe")].map(({contentDocument: page}) => ({
    title: page.title,
    text: page.body.textContent,
    widths: [...page.images].map(image => image.naturalWidth),
    planted: page.querySelectorAll("script, [data-planted]").length,
    links: [...page.links].map(link => link.href.split("#")[0]),
  }));
  const escape = c => "\\\\u" + c.charCodeAt(0).toString(16).padStart(4, "0");
  document.body.textContent = JSON.stringify(pages).replace(/[<>&]|[^ -~]/g, escape);
};
</script>"""


def hostile(place):
    return f"{place}\"'></title></pre><img data-planted src=x><script>document.write(1)</script>"


FILE_NAME = "file<img data-planted src=x>.py"


def inspect(folder, *pages):
    frames = "".join(f'<iframe src="{page.as_uri()}"></iframe>' for page in pages)
    (folder / "inspector.html").write_text(INSPECTOR + frames)
    offline = ["bwrap", "--dev-bind", "/", "/", "--unshare-net"] if shutil.which("bwrap") else []
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    profile = f"--user-data-dir={folder / 'profile'}"
    command = [*offline, CHROMIUM, *FLAGS, *as_root, profile, (folder / "inspector.html").as_uri()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.partition("<body>")[2].partition("</body>")[0])


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    run = write_run(folder / "run", [])
    graded = add_episode(
        run,
        say("clerk", f"What is {hostile('message')}?"),
        shell(f"cat <<'END' | tr @ o\n{hostile('@utput')}\nEND\n# {hostile('command')}"),
        shell(f"cat <<'END' | tr @ i > 'system/{FILE_NAME}'\n{hostile('d@ff')}\nEND"),
        write("", path=hostile("path")),
        {"type": hostile("type")},
        SUBMIT | {"note": hostile("note")},
        agent=hostile("label"),
    )
    failed = add_episode(run, error=hostile("error"), agent=hostile("label"), repeat=1)
    write_whole_report([run.folder])
    report = run.folder / "report"
    (folder / "unescaped.html").write_text(hostile("control"))
    pages = {
        "report": report / "index.html",
        "index": report / "episodes/index.html",
        "graded": report / f"episodes/{graded.episode_id}.html",
        "failed": report / f"episodes/{failed.episode_id}.html",
        "unescaped": folder / "unescaped.html",
    }
    found = zip(pages.items(), inspect(folder, *pages.values()), strict=True)
    return {name: page | {"uri": path.as_uri()} for (name, path), page in found}


def test_the_plots_load_with_no_network(seen):
    assert len(seen["report"]["widths"]) >= 2
    assert all(seen["report"]["widths"])


def test_the_inspector_notices_markup_and_a_broken_image(seen):
    assert (seen["unescaped"]["planted"], seen["unescaped"]["widths"]) == (2, [0])


@pytest.mark.parametrize(
    ("page", "places"),
    [
        ("report", ["label", "error"]),
        ("index", ["label"]),
        ("graded", ["label", "message", "command", "output", "diff", "path", "note"]),
        ("failed", ["label", "error"]),
    ],
)
def test_an_agents_text_stays_text(seen, page, places):
    assert seen[page]["planted"] == 0
    for place in places:
        assert hostile(place) in seen[page]["text"]


def test_a_file_name_and_a_pages_title_stay_text(seen):
    assert f"{FILE_NAME} new" in seen["graded"]["text"]
    assert seen["graded"]["title"] == f"{hostile('label')} on corner-shop/base, L3"


def test_links_lead_from_the_report_to_each_episode_and_back(seen):
    for start, end in [("report", "index"), ("index", "graded"), ("index", "failed")]:
        assert seen[end]["uri"] in seen[start]["links"]
        assert seen[start]["uri"] in seen[end]["links"]
