from functools import partial
from itertools import combinations

import pytest

from fde_gym.report.decay import draw_decay
from fde_gym.report.figures import render
from fde_gym.report.lost_plot import draw_lost
from fde_gym.report.pareto import draw_credit_pareto, draw_pareto
from fde_gym.report.results import Entry, Results
from fde_gym.report.summary import summarise

# Three at one point, a tight knot beside them, and two in corners.
CROWD = {
    "noop": (0, 0.0),
    "literal": (0, 0.0),
    "obedient": (0, 0.0),
    "asker-0": (0, 0.04),
    "asker-1": (1, 0.03),
    "asker-2": (2, 0.08),
    "provider/a-model-with-a-very-long-name-2026-10-01": (8, 0.9),
    "engineer": (8, 0.94),
    "asker-8": (9, 0.92),
    "spammer": (30, 1.0),
}


def crowd():
    entries = [
        Entry(
            agent=agent,
            task="s/a",
            level=level,
            score=score,
            credit=score + messages / 1000,
            messages=messages,
        )
        for agent, (messages, score) in CROWD.items()
        for level in ("L0", "L3")
    ]
    results = Results(entries, list(CROWD), scripted=frozenset({"noop"}))
    return summarise(results), results


@pytest.fixture(scope="module", params=[draw_decay, draw_pareto, draw_credit_pareto])
def drawn(request):
    figures = []
    render(lambda: figures.append(request.param(*crowd())) or figures[0])
    figures[0].draw_without_rendering()
    return figures[0]


def texts_of(figure):
    within = [t for axes in figure.axes for t in (*axes.texts, axes._left_title) if t.get_text()]
    return [*figure.texts, *within]


def test_every_agent_is_named_and_scripted_ones_are_marked(drawn):
    words = "".join(text.get_text() for text in texts_of(drawn)).replace("\n", "")
    assert [name for name in (*CROWD, "noop†", "not intelligence") if name not in words] == []


def test_no_text_covers_another_or_leaves_the_picture(drawn):
    boxes = [(text.get_text(), text.get_window_extent()) for text in texts_of(drawn)]
    assert [(a, b) for (a, x), (b, y) in combinations(boxes, 2) if x.overlaps(y)] == []
    assert [a for a, box in boxes if not all(drawn.bbox.contains(*c) for c in box.corners())] == []


def test_no_text_covers_a_point(drawn):
    for axes in drawn.axes:
        marked = [line for line in axes.lines if line.get_marker() != "None"]
        spots = [spot for line in marked for spot in axes.transData.transform(line.get_xydata())]
        assert len(spots) >= 8
        assert [t for t in axes.texts if t.get_window_extent().count_contains(spots)] == []


def test_the_same_results_give_the_same_files():
    results = Results([Entry(agent="ann", task="s/a", level="L3", score=0.5, messages=1)], ["ann"])
    draw = partial(draw_pareto, summarise(results), results)
    assert render(draw) == render(draw)


def test_the_lost_parts_are_stacked_end_to_end_and_an_unanalysed_agent_is_marked():
    parts = {
        "lost_undiscovered": 0.4,
        "lost_unapplied": 0.2,
        "lost_incidents": 0.1,
        "lost_cost": 0.05,
    }
    place = {"task": "s/a", "level": "L3", "score": 0.25}
    results = Results(
        [Entry(agent="ann", **place, **parts), Entry(agent="bob", **place)], ["ann", "bob"]
    )
    [axes] = draw_lost(summarise(results), results).axes
    [bar] = axes.collections
    ends = [x for part in bar.get_paths() for x in part.get_extents().intervalx]
    assert ends == pytest.approx([0, 0.4, 0.4, 0.6, 0.6, 0.7, 0.7, 0.75])
    assert axes.texts[-1].get_text() == "not analysed"
