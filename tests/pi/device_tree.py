"""Reads a device tree, by way of dtc's listing."""

import re

from image.machine import run


def nodes(blob):
    """Returns each node's properties as dtc writes them, the root first. Disabled nodes are left
    out, and so is everything below them."""
    path, found = [], []
    for line in run("dtc", "-q", "-I", "dtb", "-O", "dts", input=blob).decode().splitlines():
        if line.endswith("{"):
            path.append({})
            found.append(list(path))
        elif line.strip() == "};":
            path.pop()
        elif match := re.fullmatch(r'\s*(\S+) = ["<\[](.*)[">\]];', line):
            path[-1][match[1]] = match[2]
    return [path[-1] for path in found if all(n.get("status", "okay") == "okay" for n in path)]


def compatible(node):
    return re.split(r'\\0|", "', node["compatible"])


def devices(blob):
    return [node for node in nodes(blob)[1:] if "compatible" in node]
