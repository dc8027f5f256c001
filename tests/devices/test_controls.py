"""Plays the recordings and a HID pad through the kernel, udev, libevdev and libinput."""

import signal

from devices.guest import DeviceTest, held, pause, presses, seats
from devices.input_devices import (EV_ABS, EV_KEY, EV_REL, RECORDINGS, HidPad, Uinput, recording)
from image.machine import run
from support import pages

KEY_LEFTCTRL, KEY_UP, BTN_TRIGGER = 29, 103, 0x120
ABS_X, REL_X, REL_DIAL, REL_WHEEL = 0, 0, 7, 8
SPINNER = "N: Spinner\nI: 0003 1234 0001 0100\n"


class Controls(DeviceTest):
    def plug(self, *names):
        return [Uinput(self, recording(name)) for name in names]

    def test_every_recording_gives_the_same_seats_and_presses_as_it_does_from_its_file(self):
        paths = sorted(RECORDINGS.glob("*.evemu"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.stem):
                device = Uinput(self, path.read_text())
                inputs = self.start_inputs()
                device.replay()
                inputs.stop()
                device.unplug()
                live = inputs.output()
                filed = run(pages.MARQUEE, "inputs", "--recording", path, text=True)
                self.assertEqual(presses(live), presses(filed), live)
                # A node that is of no use is not even opened, so it is not listed.
                self.assertEqual(seats(live) or ["no player"], seats(filed), live)
                self.assertEqual(held(live), held(filed), live)
                self.assertNotIn("libinput", live)

    def test_nodes_that_only_look_like_sticks_leave_the_seats_to_two_in_later_ports(self):
        inputs = self.start_inputs()
        fakes = self.plug("led-controller", "accelerometer", "trackball-with-buttons",
                          "mini-pac-pad", "mini-pac-mouse", "mini-pac-keys", "keyboard-with-axes")
        first, second = self.plug("no-name-stick", "zero-delay")
        for fake in fakes[:4]:
            fake.replay()
            self.guest.ask(fake.event(EV_ABS, ABS_X, 0), pause(0.1))
        self.assertEqual(presses(inputs.output()), "")
        second.tap(BTN_TRIGGER)
        first.tap(BTN_TRIGGER)
        fakes[5].replay()
        self.assertEqual(presses(inputs.output()), "p2.button1 p1.button1 p1.button1 p2.up")

    def test_a_stick_pulled_out_lets_go_and_has_its_seat_again_in_another_port(self):
        first, second = self.plug("zero-delay", "no-name-stick")
        inputs = self.start_inputs()
        second.tap(BTN_TRIGGER)
        self.guest.ask(first.event(EV_ABS, ABS_X, 0), pause(0.1))
        self.assertEqual(held(inputs.output()), ["p1.left"])
        first.unplug()
        self.assertEqual(held(inputs.output()), [])
        _, again = self.plug("x-arcade", "zero-delay")
        again.tap(BTN_TRIGGER)
        second.tap(BTN_TRIGGER)
        self.assertEqual(presses(inputs.output()), "p2.button1 p1.left p1.button1 p2.button1")

    def test_nothing_stays_down_when_the_kernel_drops_events(self):
        for name, key, noise in [("zero-delay", BTN_TRIGGER, BTN_TRIGGER + 1),
                                 ("x-arcade", KEY_LEFTCTRL, KEY_UP)]:
            with self.subTest(name):
                device, = self.plug(name)
                inputs = self.start_inputs()
                self.guest.ask(device.event(EV_KEY, key, 1), pause(0.1))
                self.assertEqual(held(inputs.output()), ["p1.button1"])
                flood = [device.event(EV_KEY, noise, down) for down in (1, 0)] * 100
                self.guest.ask(inputs.kill(signal.SIGSTOP), pause(0.1),
                               device.event(EV_KEY, key, 0), *flood, inputs.kill(signal.SIGCONT),
                               pause(0.5))
                self.assertEqual(held(inputs.output()), [])
                device.unplug()

    def test_a_hid_pad_is_mapped_by_sdls_list_and_an_unlisted_one_by_the_guess(self):
        inputs = self.start_inputs()
        listed = HidPad(self, 0x046D, 0xC211, 0x0110)
        unlisted = HidPad(self, 0x1234, 0x5679, 0x0110)
        for pad, buttons in (listed, [0, 8, 2]), (unlisted, [0, 11, 10]):
            pad.tap(x=0)
            pad.tap(hat=4)
            for button in buttons:
                pad.tap(button=button)
        self.assertEqual(presses(inputs.output()), " ".join(
            f"{player}.{control}" for player in ("p1", "p2")
            for control in ("left", "down", "button1", "start", "coin")))

    def test_the_owners_list_maps_a_hid_pad_although_another_line_is_wrong(self):
        self.guest.put(f"{self.folder}/gamecontrollerdb.txt",
                       "03000000341200007856000010010000,Wrong,a:x1,platform:Linux,\n"
                       "03000000341200007956000010010000,Mine,a:b5,start:b15,back:b0,leftx:a0,"
                       "lefty:a1,platform:Linux,\n")
        pad = HidPad(self, 0x1234, 0x5679, 0x0110)
        inputs = self.start_inputs()
        for button in 5, 15, 0:
            pad.tap(button=button)
        self.assertEqual(presses(inputs.output()), "p1.button1 p1.start p1.coin")
        self.assertIn("gamecontrollerdb.txt:1: ", inputs.output())

    def test_a_wheel_a_dial_and_a_spinner_with_one_axis_each_move_the_menu(self):
        wheel, = self.plug("wheel-spinner")
        spinners = {axis: Uinput(self, SPINNER, {EV_REL: [axis]}) for axis in (REL_X, REL_DIAL)}
        self.start_cabinet()
        # Each turn is exactly one step, since what a slow frame has beyond a step is dropped.
        self.guest.ask(*[wheel.event(EV_REL, REL_WHEEL, -1), pause(0.02)] * 10)
        self.wait_for_menu(card=1)
        self.guest.ask(*[spinners[REL_X].event(EV_REL, REL_X, 12), pause(0.02)] * 10)
        self.wait_for_menu(card=2)
        self.guest.ask(*[spinners[REL_DIAL].event(EV_REL, REL_DIAL, -1), pause(0.02)] * 10)
        self.wait_for_menu(card=1)
