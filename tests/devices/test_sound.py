"""Has the cabinet choose between the kernel's HDA and dummy sound cards."""

import re

import numpy

from devices.guest import DeviceTest, pause

HDA = "playing on HDA Intel [Intel], Generic Analog. "
DUMMY = "playing on Dummy [Dummy], Dummy PCM. "
RATE = 48000


class Sound(DeviceTest):
    def setUp(self):
        super().setUp()
        self.fitted = set()
        self.addCleanup(lambda: self.remove(*self.fitted))

    def fit(self, *cards):
        for card in cards:
            self.guest.fit_sound_card(card, True)
            self.fitted.add(card)
        self.guest.ask(pause(0.5))
        self.guest.udevadm("settle")

    def remove(self, *cards):
        for card in cards:
            self.guest.fit_sound_card(card, False)
            self.fitted.remove(card)

    def wait_until_playing(self, card, cabinet):
        """Waits until the kernel says that this card runs, and no other."""
        def running():
            return [name for name in ("Intel", "Dummy")
                    if "RUNNING" in self.guest.read(f"/proc/asound/{name}/pcm0p/sub*/status")]

        self.guest.wait_for(lambda: running() == [card], cabinet.output)

    def test_a_late_card_is_unmuted_and_beats_the_dummy_until_it_is_taken_away(self):
        cabinet = self.start_cabinet()
        cabinet.wait_for("there is no card that can play")
        self.fit("dummy")
        cabinet.wait_for(DUMMY)
        self.wait_until_playing("Dummy", cabinet)
        start = self.guest.sound.stat().st_size
        self.fit("hda")
        cabinet.wait_for(HDA + "It is a built-in speaker, or a jack that cannot sense a plug.")
        self.wait_until_playing("Intel", cabinet)
        self.guest.ask(pause(1.5))
        heard = self.guest.sound.read_bytes()[start // 4 * 4:]
        samples = numpy.frombuffer(heard[:len(heard) // 4 * 4], "<i2")
        self.assertGreater(samples[-RATE:].std(), 300)
        self.remove("hda")
        cabinet.wait_for(DUMMY, 2)
        self.wait_until_playing("Dummy", cabinet)

    def test_a_card_that_the_settings_name_beats_a_better_one(self):
        self.fit("hda", "dummy")
        cabinet = self.start_cabinet("[audio]\ndevice = dummy\n")
        self.wait_until_playing("Dummy", cabinet)
        self.assertEqual(re.findall(r"sound: (playing .*names it)", cabinet.output()),
                         [DUMMY + "[audio] device names it"])
