"""A dependency graph of milestones, followed over time."""

from collections.abc import Collection, Mapping, Sequence

Graph = Mapping[str, Sequence[str]]
"""Each node to those that it depends on."""


def ready(graph: Graph, passed: Collection[str]) -> list[str]:
    """The frontier: not passed, with every dependency passed."""
    return [id for id in graph if id not in passed and all(d in passed for d in graph[id])]


def regressions(history: Sequence[Sequence[str]]) -> list[list[str]]:
    """For each state, the milestones that passed in the one before and fail in it."""
    earlier = [(), *history]
    return [[id for id in was if id not in now] for was, now in zip(earlier, history, strict=False)]


def unmended(history: Sequence[Sequence[str]]) -> set[str]:
    return {id for lost in regressions(history) for id in lost} - set(history[-1])


def recovered(graph: Graph, plan: Graph, matches: Mapping[str, str]) -> tuple[float, float | None]:
    """The shares of the graph's nodes and edges that a plan has. `matches` is step to milestone.

    An edge counts when a step on the later milestone comes after one on the earlier, however
    many steps lie between.
    """
    edges = {(id, earlier) for id in graph for earlier in graph[id]}
    planned = {
        (matches[step], matches[earlier])
        for step in matches
        for earlier in _ancestors(plan, step)
        if earlier in matches
    }
    nodes = len(set(matches.values())) / len(graph)
    return nodes, len(edges & planned) / len(edges) if edges else None


def _ancestors(graph: Graph, node: str) -> set[str]:
    found: set[str] = set()
    unseen = list(graph[node])
    while unseen:
        if (earlier := unseen.pop()) not in found:
            found.add(earlier)
            unseen += graph[earlier]
    # Steps in a loop each come after all the others, which would claim every edge.
    return set() if node in found else found
