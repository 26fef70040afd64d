"""Names the points of a scatter plot, so that no name covers a point, a line or another name."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from fde_gym.report.figures import GREY

Point = tuple[float, float]

# Lengths are in typographic points.
MARKER_RADIUS = 5.5
PADDING = 1.5
GAPS = (8, 14, 22, 32, 44, 60, 80, 105, 135)
ANGLES = (0, 180, -35, 145, 90, -90, 35, -145, -60, 120, 60, -120, -15, 165, 15, -165)
WRAP_CHARS = 34
PASSES = 3


@dataclass(frozen=True)
class _Place:
    """Where a name could go, in pixels."""

    box: Bbox
    leader: Path | None
    """The line to its point, unless it stands right beside it."""


@dataclass(frozen=True)
class _Scene:
    frame: Bbox
    markers: list[Bbox]
    line: Path | None
    scale: float

    def best_place(self, spot: Point, size: Bbox, taken: list[_Place]) -> _Place:
        """The nearest place that clashes with nothing, or else the least bad one."""
        obstacles = [place.box for place in taken]
        obstacles += [marker for marker in self.markers if not marker.contains(*spot)]
        leaders = [place.leader for place in taken if place.leader]
        lines = [*leaders, self.line] if self.line else leaders
        tried = []
        for place in _places(spot, size, self.scale):
            box, leader = place.box, place.leader
            clashes = 100 * (self.frame.count_contains(box.corners()) < 4)
            clashes += 30 * box.count_overlaps([*obstacles, *self.markers])
            clashes += 10 * sum(line.intersects_bbox(box, filled=False) for line in lines)
            if leader:
                clashes += 4 * sum(leader.intersects_bbox(one, filled=False) for one in obstacles)
                clashes += 3 * sum(leader.intersects_path(one, filled=False) for one in leaders)
            else:
                # A name beside two points could be read as either's.
                clashes += box.padded(2 * self.scale).count_overlaps(obstacles[len(taken) :])
            if not clashes:
                return place
            tried.append((clashes, place))
        return min(tried, key=lambda trial: trial[0])[1]


def label_points(axes: Axes, points: Sequence[tuple[str, Point]], line: Sequence[Point]) -> None:
    """Call once the layout is final. Overlapping points on (or off) `line` share a label."""
    scale = axes.figure.dpi / 72
    radius = MARKER_RADIUS * scale
    named = [(name, _pixels(axes, point), point in line) for name, point in points]
    scene = _Scene(
        axes.bbox.frozen(),
        [Bbox.from_bounds(*spot, 0, 0).padded(radius) for _, spot, _ in named],
        Path([_pixels(axes, point) for point in line]) if len(line) > 1 else None,
        scale,
    )
    texts = [
        (spot, axes.text(0, 0, _wrapped(names), size=10, va="center", in_layout=False))
        for (spot, _), names in _clusters(named, radius).items()
    ]
    places: dict[int, _Place] = {}
    # Later passes let an early name give way to those placed after it.
    for _ in range(PASSES):
        for index, (spot, text) in enumerate(texts):
            size = text.get_window_extent().padded(PADDING * scale)
            taken = [place for other, place in places.items() if other != index]
            places[index] = scene.best_place(spot, size, taken)
    to_data = axes.transData.inverted()
    for index, place in places.items():
        x, y = to_data.transform((place.box.x0 + PADDING * scale, place.box.intervaly.mean()))
        texts[index][1].set_position((x, y))
        if place.leader:
            axes.plot(*to_data.transform(place.leader.vertices).T, color=GREY, lw=0.6, zorder=1)


def _pixels(axes: Axes, point: Point) -> Point:
    x, y = axes.transData.transform(point)
    return x, y


def _wrapped(names: list[str]) -> str:
    return textwrap.fill(", ".join(names), WRAP_CHARS, break_on_hyphens=False)


def _clusters(
    named: list[tuple[str, Point, bool]], reach: float
) -> dict[tuple[Point, bool], list[str]]:
    clusters: dict[tuple[Point, bool], list[str]] = {}
    for name, spot, on_line in named:
        near = (key for key in clusters if key[1] == on_line and math.dist(spot, key[0]) <= reach)
        clusters.setdefault(next(near, (spot, on_line)), []).append(name)
    return clusters


def _places(spot: Point, size: Bbox, scale: float) -> Iterator[_Place]:
    """The nearest first."""
    for gap in GAPS:
        for angle in map(math.radians, ANGLES):
            dx, dy = round(math.cos(angle), 6), round(math.sin(angle), 6)
            x, y = spot[0] + dx * gap * scale, spot[1] + dy * gap * scale
            left = x - size.width * (0.5 if dx == 0 else dx < 0)
            bottom = y - size.height * (0.5 if dy == 0 else dy < 0)
            box = Bbox.from_bounds(left, bottom, size.width, size.height)
            yield _Place(box, Path([spot, (x, y)]) if gap > GAPS[0] else None)
