"""Has the doctor report on the kernel's devices, as the card's unprivileged user."""

import json

from devices.guest import SMALL_SCREEN, SOUND_CARDS, DeviceTest, pause
from devices.input_devices import EV_LED, HidPad, Uinput, recording
from devices.pins import header

WIRING = ("[gpio]\np1.coin = 23\n[outputs]\np1.lamp = num_lock\ncoin_meter = GPIO 17\n"
          "p2.lamp = scroll_lock\n")
NUM_LOCK = 0


class Doctor(DeviceTest):
    def report(self, seconds):
        doctor = self.marquee("doctor --json --seconds", seconds, self.config, self.data)
        self.assertEqual(doctor.finish(), 0, doctor.output())
        return json.JSONDecoder().raw_decode(doctor.output(), doctor.output().index("{"))[0]

    def test_it_lists_the_screen_the_sound_and_the_wiring_and_tests_itself_on_the_screen(self):
        header()
        for card in SOUND_CARDS:
            self.guest.fit_sound_card(card, True)
            self.addCleanup(self.guest.fit_sound_card, card, False)
        self.guest.ask(pause(0.5))
        Uinput(self, recording("mini-pac-keys"), {EV_LED: [NUM_LOCK]})
        self.use_settings(SMALL_SCREEN + WIRING)
        report = self.report(1)
        self.assertEqual(report["screen"]["chosen"], "Virtual-1")
        self.assertIn("320x240", report["screen"]["mode"])
        self.assertEqual([output["label"] for output in report["sound"]["outputs"]],
                         ["HDA Intel [Intel], Generic Analog", "Dummy [Dummy], Dummy PCM"])
        self.assertEqual(report["controls"]["gpio_buttons"], ["p1.coin: GPIO 23"])
        self.assertEqual({wire["name"]: wire["is_found"] for wire in report["outputs"]["wires"]},
                         {"p1.lamp": True, "p2.lamp": False, "coin_meter": True})
        self.assertEqual([problem["subject"] for problem in report["problems"]],
                         ["Lamps and meter"])
        self.assertEqual((report["self_test"]["off_screen"], report["self_test"]["size"]),
                         (False, "320x240"))

    def test_its_descriptions_make_the_same_devices_again(self):
        def kernels_view():
            """Returns each device's ids and capabilities, but for its scan codes."""
            return [line for line in self.guest.read("/proc/bus/input/devices").splitlines()
                    if line.startswith(("I:", "B: PROP", "B: KEY", "B: REL", "B: ABS"))]

        def listed():
            return sorted(self.report(0)["controls"]["devices"], key=lambda device: device["node"])

        self.use_settings("")
        devices = [HidPad(self, 0x046D, 0xC211, 0x0110)]
        devices += [Uinput(self, recording(name)) for name in (
            "accelerometer", "zero-delay", "wheel-spinner", "x-arcade", "playstation-motion")]
        before, first = kernels_view(), listed()
        self.assertEqual({device["id"]: device["players"] for device in first}, {
            "046d:c211": [1], "0000:0000": [], "0079:0006": [2], "047d:2048": [1],
            "aa55:0101": [1, 2], "054c:09cc": []})
        for device in devices:
            device.unplug()
        for device in first:
            Uinput(self, device["evemu"])
        self.assertEqual(kernels_view(), before)
        self.assertEqual(listed(), first)
