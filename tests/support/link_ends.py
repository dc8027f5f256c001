"""Starts both ends of `marquee link` on the loopback address, each played by a bot."""

import json
import socket
import subprocess

from support import pages


def free_address():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()


def start(test, game, ticks, programs=([pages.MARQUEE], [pages.MARQUEE]), route=lambda to: to):
    """Returns both processes. `route` turns the listener's address into the one to join."""
    address = free_address()
    roles = [["--listen", "%s:%d" % address, "--rules", "deluxe", "--ticks", str(ticks)],
             ["--join", "%s:%d" % route(address)]]
    ends = [test.enterContext(subprocess.Popen([*program, "link", game, "--bot", *role], text=True,
                                               stdout=subprocess.PIPE, stderr=subprocess.PIPE))
            for program, role in zip(programs, roles)]
    for end in ends:
        test.addCleanup(end.kill)
    return ends


def result(test, end):
    output, errors = end.communicate(timeout=pages.PATIENCE)
    test.assertEqual(end.returncode, 0, errors)
    return json.loads(output)
