"""Searches the graphs of includes and calls. A graph maps each node to the nodes it points at."""


def paths_from(graph, start):
    """Returns the shortest path from `start` to each node that it reaches, itself included."""
    paths = {start: [start]}
    queue = [start]
    for node in queue:
        for target in sorted(graph.get(node, ())):
            if target not in paths:
                paths[target] = paths[node] + [target]
                queue.append(target)
    return paths


def circles(graph):
    """Returns the shortest circle through each node that is on one, with no circle twice."""
    found = {}
    for start in sorted(graph):
        ways_back = [path for node, path in paths_from(graph, start).items()
                     if start in graph.get(node, ()) and node != start]
        if ways_back:
            found.setdefault(frozenset(ways_back[0]), ways_back[0] + [start])
    return list(found.values())
