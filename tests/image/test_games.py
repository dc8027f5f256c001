"""Every game in the image, with an owner's map and fighter on the card."""

import re
import time
import unittest
from pathlib import Path

from image.machine import DUMPS, FAT_OFFSET, Machine, run
from support import pages

YELLOW = (255, 210, 63)
TIN = (0x9f, 0xb4, 0xd8)


def is_paused(picture, row):
    """Whether the pause page is up, with its first or second row lit."""
    lit = pages.part(picture, (0.38, 0.44 + 0.09 * row, 0.42, 0.48 + 0.09 * row))
    edge = pages.part(picture, (0.342, 0.5, 0.348, 0.6))
    return (lit == YELLOW).all() and (edge == YELLOW).all(axis=2).any(axis=1).all()


class Games(unittest.TestCase):
    def add_owners_content(self, machine):
        sample = re.search(r"```sh\n(.*?)```", Path("docs/fighter-packs.md").read_text(), re.S)[1]
        run("sh", "-e", input=sample.encode(), cwd=machine.folder)
        (machine.folder / "maps").mkdir()
        (machine.folder / "maps/yard.txt").write_text(Path("assets/maps/lanes.txt").read_text())
        run("mcopy", "-s", "-i", f"{machine.disk}@@{FAT_OFFSET}", machine.folder / "fighters",
            machine.folder / "maps", "::")
        machine.write_file("marquee.ini", b"[fighter]\nfighter1 = tin\n[tanks]\nmap = yard\n")

    def press_until(self, machine, key, condition, what):
        def pressed():
            machine.tap(key)
            for _ in range(5):
                time.sleep(0.2)
                if condition(machine.picture()):
                    return True

        pages.wait_for(pressed, what)

    def test_each_is_played_from_the_menu(self):
        machine = Machine(self)
        self.add_owners_content(machine)
        machine.start()
        self.assertFalse(pages.has_notice(machine.wait_for_page("menu")))
        machine.wait_for_keyboard()
        for card, game in enumerate(pages.GAMES):
            machine.wait_for_page("menu", card)
            # Start confirms every page on the way, and then pauses.
            self.press_until(machine, "1", lambda picture: is_paused(picture, 0), game)
            machine.tap("1")
            if game == "fighter":
                self.press_until(machine, "ctrl", lambda picture: (pages.part(
                    picture, (0, 0.3, 0.5, 0.9)) == TIN).all(axis=2).sum() > 2000, "the robot")
            time.sleep(2.5)
            machine.picture().save(DUMPS / f"{game}.png")
            self.press_until(machine, "1", lambda picture: is_paused(picture, 0), "the pause")
            self.press_until(machine, "down", lambda picture: is_paused(picture, 1), "quit")
            machine.tap("ctrl")
            machine.wait_for_page("menu", card)
            machine.tap("right")
        machine.wait_for_page("menu")
        machine.stop()
        _, counts = machine.stored()
        self.assertEqual([game for game in pages.GAMES if not counts[f"plays.{game}"]], [])
