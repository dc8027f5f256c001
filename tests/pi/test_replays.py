"""This machine's program and the Pi's play alike, from replays and over the link."""

import json
import tempfile
import unittest
from pathlib import Path

from image.machine import run
from pi import card
from support import link_ends, pages

TICKS = 3600


class Replays(unittest.TestCase):
    def setUp(self):
        self.folder = folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "system").write_bytes(card.read("system/root.squashfs"))
        run("unsquashfs", "-d", folder / "root", folder / "system")
        self.arm64 = ["qemu-aarch64", "-L", folder / "root", folder / "root/usr/bin/marquee"]

    def test_every_game_is_played_against_arm64_over_the_link(self):
        for number, game in enumerate(pages.GAMES):
            with self.subTest(game=game):
                programs = [[pages.MARQUEE], self.arm64][::-1 if number % 2 else 1]
                ends = link_ends.start(self, game, 600, programs=programs)
                host, guest = (link_ends.result(self, end) for end in ends)
                self.assertEqual(host["tick"], 600)
                self.assertEqual(host["hash"], guest["hash"])

    def test_every_game_ends_in_the_same_hash_on_arm64(self):
        folder, arm64 = self.folder, self.arm64
        self.assertEqual(run(*arm64, "games", text=True).split(), pages.GAMES)

        def record(game, *options):
            return json.loads(run(pages.MARQUEE, "sim", game, *options, "--record",
                                  folder / "replay"))

        def check(recorded):
            replayed = json.loads(run(*arm64, "replay", folder / "replay"))
            self.assertGreater(recorded["tick"], 60)
            self.assertEqual(replayed["hash"], recorded["hash"])
            self.assertEqual(replayed, recorded)

        for game in pages.GAMES:
            for seed, rules in enumerate(["arcade", "classic", "deluxe"], 1):
                with self.subTest(game=game, rules=rules):
                    bots = "p1,p2" if rules == "deluxe" else "p1"
                    check(record(game, "--rules", rules, "--seed", str(seed), "--bot", bots,
                                 "--ticks", str(TICKS)))
            # A game that is cleared has passed through every stage and boss.
            with self.subTest(game=game, rules="deluxe", cleared=True):
                tries = (record(game, "--rules", "deluxe", "--seed", str(seed), "--players", "1",
                                "--bot", "p1") for seed in range(1, 20))
                check(next(state for state in tries if state["progress"]["cleared"]))
