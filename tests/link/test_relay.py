"""Plays `marquee link` over real UDP, through a relay that delays, reorders and loses packets."""

import heapq
import random
import select
import socket
import threading
import time
import unittest

from support import link_ends, pages


class Relay(threading.Thread):
    """Gives a round trip of 100 ms, with 20 ms of jitter and 5% loss each way."""

    def __init__(self, test):
        super().__init__()
        self.socket = test.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        self.socket.bind(("127.0.0.1", 0))
        self.loss, self.passed, self.is_done = 0.05, 0, False
        test.addCleanup(self.stop)

    def route(self, listener):
        self.listener = listener
        self.start()
        return self.socket.getsockname()

    def stop(self):
        self.is_done = True
        self.join()

    def run(self):
        rng, waiting, joiner = random.Random(1), [], None
        while not self.is_done:
            if select.select([self.socket], [], [], 0.002)[0]:
                packet, sender = self.socket.recvfrom(2048)
                joiner = joiner if sender == self.listener else sender
                if rng.random() >= self.loss:
                    heapq.heappush(waiting, (time.monotonic() + rng.uniform(0.03, 0.07), packet,
                                             self.listener if sender == joiner else joiner))
            while waiting and waiting[0][0] <= time.monotonic():
                self.socket.sendto(*heapq.heappop(waiting)[1:])
                self.passed += 1

    def wait_for_play(self):
        pages.wait_for(lambda: self.passed > 400, "the match")


class OverRelay(unittest.TestCase):
    def test_both_ends_agree_while_a_stranger_sends_rubbish(self):
        relay = Relay(self)
        ends = link_ends.start(self, "fighter", 1800, route=relay.route)
        relay.wait_for_play()
        rng = random.Random(2)
        with socket.socket(type=socket.SOCK_DGRAM) as stranger:
            for number in range(3000):
                start = b"MARQUEE" if number % 2 else b""
                stranger.sendto(start + rng.randbytes(rng.randrange(3000)), relay.listener)
                time.sleep(0.002)
        host, guest = (link_ends.result(self, end) for end in ends)
        print(host["link"], guest["link"])
        self.assertEqual((host["tick"], host["hash"]), (1800, guest["hash"]))
        self.assertGreater(host["link"]["rollbacks"], 0)

    def test_a_pulled_cable_is_exit_1_with_its_cause(self):
        relay = Relay(self)
        ends = link_ends.start(self, "dodger", 3600, route=relay.route)
        relay.wait_for_play()
        relay.loss = 1
        for end in ends:
            self.assertIn("was lost", end.communicate(timeout=pages.PATIENCE)[1])
            self.assertEqual(end.returncode, 1)
