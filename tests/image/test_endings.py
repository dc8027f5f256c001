"""Plays whole matches of tanks and fighter in the image, from the menu to the result."""

import itertools
import time
import unittest

from image.machine import Machine
from image.owner import add_owners_content
from support import pages

LONGEST_MATCH = 30 * 60  # This is in seconds.
VERDICT = (0.3, 0.15, 0.7, 0.3)
FIRST_PLAYERS_COLOUR = (0x2d, 0xe2, 0xe6)


def offers_play_again(picture):
    """Returns whether this is a result page that says Play again, and not Continue."""
    return pages.shows(picture, "over", pages.SNAKE, pages.ARCADE)


@pages.thorough
class Endings(unittest.TestCase):
    def start(self, game, row, settings=""):
        """Starts the match on that row of the game's title page."""
        self.machine = machine = Machine(self)
        # With a reach like this, one button beats the easy ladder.
        machine.settings = pages.ARCADE + settings
        add_owners_content(machine, machine.settings, punch="60, -100, 400, 300")
        machine.start(screen="small")
        machine.choose(game, machine.hold_key, "right", "ctrl")
        for _ in range(row):
            machine.press("down")
        # Each player's button 1 confirms their own choice, and either confirms the rest.
        keys = itertools.cycle(["ctrl", "a"])
        pages.wait_for(lambda: pages.is_in_play(machine.press(next(keys))), "play")

    def play(self, moves):
        """Makes one move for each picture until the result page, and returns its picture."""
        deadline = time.monotonic() + LONGEST_MATCH
        for move in itertools.cycle(moves):
            if not pages.is_in_play(self.machine.next_picture()):
                time.sleep(3)  # The page takes a moment to slide in.
                return self.machine.keep_dump(self.machine.next_picture, "result")
            self.assertLess(time.monotonic(), deadline)
            move()

    def holding(self, *keys):
        """Returns moves that hold the keys for long enough to drive across the field."""
        def hold(down):
            for key in keys:
                self.machine.hold_key(key, down)

        return [lambda: hold(True), *[lambda: time.sleep(0.2)] * 30, lambda: hold(False)]

    def assert_first_player_won(self, picture):
        self.assertTrue(offers_play_again(picture))
        self.assertGreater((abs(pages.part(picture, VERDICT) - FIRST_PLAYERS_COLOUR).max(axis=2)
                            < 40).sum(), 500)

    def test_a_tank_duel(self):
        self.start("tanks", 2)
        self.assert_first_player_won(self.play(
            self.holding("right") + [lambda: self.machine.tap("down")] + self.holding("ctrl") * 3))

    def test_a_flag_match(self):
        self.start("tanks", 4)
        # The second tank gets out of the way, and the first drives there and back.
        self.assert_first_player_won(self.play(
            self.holding("right", "d") + self.holding("down") + self.holding("up")
            + self.holding("left")))

    def test_a_tank_duel_against_the_computer(self):
        self.start("tanks", 1)
        self.assertTrue(offers_play_again(self.play(self.holding("ctrl"))))

    def test_a_bout_for_two(self):
        self.start("fighter", 1)
        self.assert_first_player_won(self.play([lambda: self.machine.tap("alt")]))

    def test_the_whole_ladder(self):
        self.start("fighter", 0, "[fighter]\ndifficulty = easy\n")
        for _ in range(12):
            if offers_play_again(self.play([lambda: self.machine.tap("alt")])):
                return
            self.machine.tap("ctrl")
            self.machine.wait_for_picture(pages.is_in_play, "continued")
        self.fail("twelve continues did not reach the ending")
