"""Tests the Pi's released image as far as QEMU can run it. Both machines have 256 MiB."""

import unittest

from image import test_play
from pi.emulator import Raspi3b, Virt
from support import pages


class Emulated(unittest.TestCase):
    check_menu_tune = test_play.Play.check_menu_tune
    listen = test_play.Play.listen

    @pages.thorough
    def test_virt_plays_snake_with_screen_keys_and_sound(self):
        machine = Virt(self)
        machine.use_settings(pages.ARCADE)
        machine.start()
        machine.wait_for_log("controls: QEMU QEMU USB Keyboard")
        machine.wait_for_page("menu")
        self.check_menu_tune(machine)
        over = machine.play_snake(machine.hold_key, "right", "up", "ctrl")
        self.assertEqual(pages.snake_lies_at(over), ["top"])

    def test_raspi3b_starts_the_cabinet_from_the_sd_slot_and_takes_a_usb_key(self):
        machine = Raspi3b(self)
        machine.write_file("marquee.ini", b"[gpio]\np2.up = 17\n")
        machine.start()
        # QEMU's pins have no edges, so this shows only that the game may request one.
        machine.wait_for_log("controls: GPIO buttons")
        machine.wait_for_log("controls: QEMU QEMU USB Keyboard")
        machine.wait_for_page("menu")
        machine.tap("1")
        machine.wait_for_page("title")
        self.assertNotIn("marquee: cannot", machine.log())
        # The kernel refused these modules, which shows that udev would load them on a real board.
        for module in "vc4", "bcm2835_wdt":
            machine.wait_for_log(f"Module {module} is blacklisted")
