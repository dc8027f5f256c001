"""Tests the desktop window, which runs under Xvfb and is played with xdotool."""

import contextlib
import os
import sqlite3
import subprocess
import tempfile
import unittest

from PIL import ImageGrab

from support import pages


class Desktop(pages.Cabinet):
    def __init__(self, test, rules=""):
        self.settings = "[cabinet]\nkeyboard = desktop\n" + rules
        reader, writer = os.pipe()
        self.start(test, ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x720x24",
                          "-nolisten", "tcp"], pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with open(reader) as number:
            self.display = ":" + number.readline().strip()
        self.environment = {**os.environ, "DISPLAY": self.display}
        settings = test.enterContext(tempfile.NamedTemporaryFile("w"))
        print(rules + "[audio]\ndevice = null", file=settings, flush=True)
        self.data = test.enterContext(tempfile.TemporaryDirectory())
        self.game = self.start(test,
                               [pages.MARQUEE, "--config", settings.name, "--data", self.data],
                               env=self.environment, stderr=subprocess.DEVNULL)

    @staticmethod
    def start(test, command, **options):
        process = subprocess.Popen(command, **options)
        test.addCleanup(process.wait)
        test.addCleanup(process.terminate)
        return process

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.environment, check=True)

    def hold_key(self, key, down):
        self.xdotool("keydown" if down else "keyup", key)


class Window(unittest.TestCase):
    def test_it_shows_the_headless_picture_and_either_set_of_keys_plays(self):
        desktop = Desktop(self, pages.ARCADE)
        over = desktop.play_snake(desktop.hold_key, "d", "Up", "space")
        self.assertEqual(pages.snake_lies_at(over), ["top"])

    def test_a_friend_joins_a_deluxe_game_which_ends_in_a_continue(self):
        desktop = Desktop(self)
        desktop.play_dodger_with_a_friend(desktop.hold_key, "d", "space", "2")
        desktop.game.terminate()
        desktop.game.wait()
        with contextlib.closing(sqlite3.connect(f"{desktop.data}/marquee.db")) as store:
            plays = store.execute("SELECT value FROM facts WHERE key = 'plays.dodger'").fetchall()
        self.assertEqual(plays, [("2",)])

    def test_a_click_chooses_and_a_signal_ends_it_tidily(self):
        desktop = Desktop(self)
        desktop.wait_for_page("menu")
        desktop.xdotool("mousemove", "240", "360", "click", "1")
        desktop.wait_for_page("title")
        desktop.game.terminate()
        self.assertEqual(desktop.game.wait(), 0)
