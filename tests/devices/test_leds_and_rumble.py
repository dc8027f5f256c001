"""Checks what reaches the driver of a keyboard and of a pad."""

from devices.guest import DeviceTest, pause
from devices.input_devices import EV_FF, EV_LED, FF_RUMBLE, Uinput, recording
from support import pages

NUM_LOCK, CAPS_LOCK, SCROLL_LOCK = LEDS = [0, 1, 2]
KEY_6, KEY_CAPSLOCK, BTN_SOUTH = 7, 58, 0x130


class Outputs(DeviceTest):
    def plug_encoder(self):
        return Uinput(self, recording("mini-pac-keys"), {EV_LED: LEDS})

    def test_an_encoders_leds_are_a_lamp_a_lock_out_and_a_meter_also_after_a_replug(self):
        encoder = self.plug_encoder()
        self.start_cabinet("[cabinet]\nfree_play = no\n[outputs]\np1.lamp = num_lock\n"
                           "coin_lockout = caps_lock\ncoin_meter = scroll_lock\n")
        # The console must not answer this key by setting the LEDs.
        encoder.tap(KEY_CAPSLOCK)
        self.assertEqual(encoder.driver.output(), f"led {CAPS_LOCK} 1\n")
        for coins in 2, 3:
            for _ in range(coins):
                encoder.tap(KEY_6)
            encoder.driver.wait_for(f"led {SCROLL_LOCK} 0", coins)
            encoder.driver.wait_for(f"led {NUM_LOCK} 1", 2)
            self.guest.ask(pause(0.5))
            leds = encoder.driver.output()
            self.assertEqual(leds.count(f"led {SCROLL_LOCK} 1"), coins, leds)
            self.assertEqual([line for line in leds.splitlines() if f"led {CAPS_LOCK} " in line],
                             [f"led {CAPS_LOCK} 1"])
            encoder.unplug()
            encoder = self.plug_encoder()

    def test_only_the_pad_of_the_player_who_crashes_rumbles(self):
        first, second = (Uinput(self, recording("xbox-360"), {EV_FF: [FF_RUMBLE]}) for _ in "12")
        cabinet = self.start_cabinet(pages.ARCADE + "[menu]\nsingle_game = snake\n")
        for _ in range(4):
            first.tap(BTN_SOUTH)
        first.driver.wait_for("rumble")
        self.assertEqual(first.driver.output(), "rumble 65535 65535 400\n")
        self.assertEqual(second.driver.output(), "")
        # The kernel erases the effect as the game closes the pad, and waits for its driver.
        self.assertEqual(cabinet.stop(), 0)
        self.assertNotIn("would not rumble", cabinet.output())
