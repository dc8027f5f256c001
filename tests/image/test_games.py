"""Every game in the image, with an owner's map and fighter on the card."""

import re
import unittest
from pathlib import Path

from PIL import Image

from image.machine import FAT_OFFSET, Machine, run
from support import pages

YELLOW = (255, 210, 63)
TIN = (0x9f, 0xb4, 0xd8)
# A block of iron in the middle, which no shipped map has.
YARD = "".join("." * 16 + ("#" if 16 <= row < 36 else ".") * 20 + "." * 16 + "\n"
               for row in range(52))
BLOCK = (0.41, 0.34, 0.59, 0.66)


def is_in_play(picture):
    """Every other page has a footer, whose top line is of one colour, also as the page fades in."""
    line = pages.part(picture, (0, 640 / 720, 1, 641 / 720))
    return (line != line[0, 0]).any()


def is_paused(picture, row):
    """Whether the pause page is up, with its first or second row lit."""
    lit = pages.part(picture, (0.38, 0.46 + 0.09 * row, 0.4, 0.48 + 0.09 * row))
    return not is_in_play(picture) and (lit == YELLOW).all()


def has_robot(picture):
    """Whether the manual's tin robot stands on the first player's side."""
    return (pages.part(picture, (0, 0.5, 0.5, 0.9)) == TIN).all(axis=2).sum() > 2000


class Games(unittest.TestCase):
    def add_owners_content(self, machine):
        sample = re.search(r"```sh\n(.*?)```", Path("docs/fighter-packs.md").read_text(), re.S)[1]
        run("sh", "-e", input=sample.encode(), cwd=machine.folder)
        (machine.folder / "maps").mkdir()
        (machine.folder / "maps/yard.txt").write_text(YARD)
        # The classic snake takes longer to reach the wall, which leaves time to pause it.
        machine.settings = "[snake]\nrules = classic\n"
        (machine.folder / "marquee.ini").write_text(
            machine.settings + "[fighter]\nfighter1 = tin\n[tanks]\nmap = yard\n")
        run("mcopy", "-s", "-o", "-i", f"{machine.disk}@@{FAT_OFFSET}", "fighters", "maps",
            "marquee.ini", "::", cwd=machine.folder)

    def test_each_is_played_from_the_menu(self):
        machine = Machine(self)
        self.add_owners_content(machine)
        run(pages.MARQUEE, "sim", "tanks", "--config", "marquee.ini", "--ticks", "20", "--png",
            "yard.png", cwd=machine.folder)
        block = pages.part(Image.open(machine.folder / "yard.png").convert("RGB"), BLOCK)
        owners = {"fighter": has_robot,
                  "tanks": lambda picture: (pages.part(picture, BLOCK) == block).all()}

        machine.start()
        self.assertFalse(pages.has_notice(machine.wait_for_page("menu")))
        machine.wait_for_keyboard()
        for card, game in enumerate(pages.GAMES):
            machine.tap("ctrl")
            machine.wait_for_page("title", card)
            # The campaign has its own maps, and the second start button makes it a duel.
            machine.tap("2" if game == "tanks" else "1")
            # Button 1 confirms every page on the way, and one too many does no harm.
            pages.wait_for(lambda: machine.tap("ctrl") or is_in_play(machine.picture()), game)
            if game in owners:
                machine.wait_for_picture(owners[game], f"owners-{game}")
            machine.tap("1")
            machine.wait_for_picture(lambda picture: is_paused(picture, 0), f"{game}-paused")
            machine.tap("down")
            machine.wait_for_picture(lambda picture: is_paused(picture, 1), "quit")
            machine.tap("ctrl")
            machine.wait_for_page("menu", card)
            machine.tap("right")
            machine.wait_for_page("menu", (card + 1) % len(pages.GAMES))
        machine.stop()
        _, counts = machine.stored()
        self.assertEqual([counts[f"plays.{game}"] for game in pages.GAMES], [1] * len(pages.GAMES))
