"""Asks vkms for arcade modes, and reads back the mode that the kernel has set."""

import collections

from devices.guest import DeviceTest

Mode = collections.namedtuple("Mode", "clock width hsync_start hsync_end htotal "
                                      "height vsync_start vsync_end vtotal flags")
PHSYNC, NHSYNC, PVSYNC, NVSYNC, INTERLACE = 1, 2, 4, 8, 16


class Screen(DeviceTest):
    def set_mode(self, setting):
        self.cabinet = self.start_cabinet(screen=f"[display]\nmode = {setting}\n")
        self.assertNotIn("refused", self.cabinet.output())
        self.guest.ask("screen")
        return Mode(*map(int, self.guest.printed.split()))

    def assert_15khz(self, mode, width, height, flags=0):
        self.assertEqual((mode.width, mode.height, mode.flags),
                         (width, height, NHSYNC | NVSYNC | flags))
        line_rate = 1000 * mode.clock / mode.htotal
        self.assertTrue(15625 <= line_rate <= 15750, mode)
        self.assertAlmostEqual(line_rate / mode.vtotal * (2 if flags else 1), 60, delta=0.1)

    def test_15khz_is_set_and_shows_the_menu(self):
        self.assert_15khz(self.set_mode("15khz"), 320, 240)
        self.wait_for_menu()

    def test_an_interlaced_mode_is_set_and_goes_on_taking_pictures(self):
        self.assert_15khz(self.set_mode("640x480i"), 640, 480, INTERLACE)
        seen = set()
        self.guest.wait_for(lambda: seen.add(self.guest.ask("screen 0 0 640 480")) or len(seen) > 3,
                            self.cabinet.output)

    def test_a_modeline_is_set_number_for_number(self):
        mode = self.set_mode('Modeline "1280x240" 26.8 1280 1344 1472 1704 240 244 247 262 '
                             '+hsync -vsync')
        self.assertEqual(mode, (26800, 1280, 1344, 1472, 1704, 240, 244, 247, 262, PHSYNC | NVSYNC))

    def test_a_bad_modeline_and_a_bad_mapping_get_their_lines_and_the_cabinet_starts(self):
        self.guest.put(f"{self.folder}/gamecontrollerdb.txt",
                       "# My pads\n03000000341200007856000010010000,Mine,a:x1,platform:Linux,\n")
        self.assert_15khz(self.set_mode("6.7 320 336 368 426 240 244 247"), 320, 240)
        self.assertIn("marquee.ini:2: display.mode: the modeline has 8 numbers",
                      self.cabinet.output())
        self.assertIn('gamecontrollerdb.txt:2: a: "x1" is not a button', self.cabinet.output())
