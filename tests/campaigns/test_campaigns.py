"""Has the best bot play each deluxe game on the booted card, through a joystick, to its ending."""

import json
import os
import time
import unittest

from image.machine import Machine, run
from support import pages

LAST_STAGES = {"fighter": "bout = 5", "tanks": "stage = 12", "rabbit": "stage = 8",
               "snake": "stage = 14", "dodger": "wave = 10"}


class Campaigns(unittest.TestCase):
    def play(self, game):
        machine = Machine(self)
        start = LAST_STAGES[game] if os.environ.get("QUICK") else ""
        machine.use_settings(f"[menu]\nsingle_game = {game}\n[{game}]\n{start}\n"
                             "[display]\nmode = 320x240\n")
        machine.add_agent(player=pages.BUILD / "test-player")
        # A clock that counts instructions gives every tick a frame, however slow the host is.
        machine.start(screen="small", options=["-icount", "shift=0"], patience=30 * 60)
        process = pages.wait_for(machine.game_process, "the game")
        machine.wait_for_log("screen: ")
        print(f"play {process} {game}", file=machine.serial, flush=True)
        lines = []
        for line in iter(machine.serial.readline, "END\n"):
            lines.append(line.strip())
            print(game, lines[-1], flush=True)
            time.sleep(1 if line.startswith("page") else 4)
            machine.keep_dump(machine.picture, f"{len(lines):02}-" + "-".join(line.split()[:2]))
        self.assertEqual(lines[-1], "page 5", lines)
        self.assertEqual(machine.game_process(), process)
        machine.stop()

        folder = machine.copy_data()
        run(pages.MARQUEE, "scores", "--data", folder, "--export", folder)
        ends = [json.loads(run(pages.MARQUEE, "replay", path)) for path in folder.glob("*.replay")]
        self.assertTrue(any(end["progress"]["cleared"] for end in ends), ends)

    def test_fighter(self):
        self.play("fighter")

    def test_tanks(self):
        self.play("tanks")

    def test_rabbit(self):
        self.play("rabbit")

    def test_snake(self):
        self.play("snake")

    def test_dodger(self):
        self.play("dodger")
