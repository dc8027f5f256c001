"""Wires switches, lamps, a coin meter and a lock-out to gpio-sim's pins."""

import json
import random
import signal

from devices.guest import DeviceTest, held, pause, presses
from devices.pins import HELD_PIN, Probe, Switch

BUTTON, COIN, LAMP1, LAMP2, METER, LOCKOUT = 22, 23, 12, 13, 17, 27
SWITCHES = f"[gpio]\np1.button1 = {BUTTON}\np1.coin = {COIN}\n"
CHARGING = SWITCHES + "[cabinet]\nfree_play = no\n"
LAMPS_AND_LOCKOUT = (f"[outputs]\np1.lamp = GPIO {LAMP1}\np2.lamp = GPIO {LAMP2} inverted\n"
                     f"coin_lockout = GPIO {LOCKOUT}\n")
WITH_METER = f"[outputs]\ncoin_meter = GPIO {METER}\n"


class Pins(DeviceTest):
    def setUp(self):
        super().setUp()
        self.chance = random.Random(1)
        self.button = Switch(self, BUTTON)
        self.coin = Switch(self, COIN)

    def drop_coins(self, count):
        self.guest.ask(*(request for _ in range(count) for request in self.coin.press(self.chance)))

    def coins_in_the_books(self):
        books = self.marquee("books --json", self.data)
        self.assertEqual(books.finish(), 0, books.output())
        return sum(json.loads(line)["coins"] for line in books.output().splitlines())

    def test_each_press_of_a_bouncing_switch_counts_once_although_another_pin_is_taken(self):
        inputs = self.start_inputs(SWITCHES + f"p1.start = {HELD_PIN}\n")
        for _ in range(100):
            self.guest.ask(*self.button.press(self.chance))
        self.assertEqual(presses(inputs.output()).split(), ["p1.button1"] * 100)
        self.assertEqual(held(inputs.output()), [])
        self.assertIn(f"cannot use GPIO {HELD_PIN}: Device or resource busy", inputs.output())

    def test_a_spark_is_not_a_coin(self):
        inputs = self.start_inputs(SWITCHES)
        self.guest.ask(*[self.coin.set(True), pause(0.0003), self.coin.set(False), pause(0.0213)]
                       * 100)
        self.drop_coins(1)
        self.assertEqual(presses(inputs.output()), "p1.coin")

    def test_a_switch_ends_as_it_is_when_the_kernels_queue_overflows(self):
        inputs = self.start_inputs(SWITCHES)
        for closed in True, False:
            chatter = [self.button.set(not closed), pause(0.01), self.button.set(closed),
                       pause(0.01)] * 150
            self.guest.ask(inputs.kill(signal.SIGSTOP), *chatter, inputs.kill(signal.SIGCONT),
                           pause(0.5))
            self.assertEqual(held(inputs.output()), ["p1.button1"] * closed)

    def test_coins_light_the_lamps_and_the_lock_out_shuts_when_credits_are_full(self):
        lamp1, lamp2, lockout = (Probe(self, pin) for pin in (LAMP1, LAMP2, LOCKOUT))
        cabinet = self.start_cabinet(CHARGING + "credits_per_coin = 49\n" + LAMPS_AND_LOCKOUT)
        self.guest.ask(pause(1))
        self.assertEqual([lamp1.levels(), lamp2.levels(), lockout.levels()], [[0], [0, 1], [0, 1]])
        self.drop_coins(1)
        self.guest.wait_for(lambda: len(lamp1.levels()) > 3, lamp1.output)
        self.assertGreater(len(lamp2.levels()), 3)
        self.assertEqual(lockout.levels(), [0, 1])
        self.drop_coins(1)
        self.guest.wait_for(lambda: lockout.levels() == [0, 1, 0], lockout.output)
        self.assertEqual(cabinet.stop(), 0)
        self.assertEqual(self.coins_in_the_books(), 2)

    def test_the_meter_gets_one_whole_pulse_for_each_coin_however_fast_they_come(self):
        meter = Probe(self, METER)
        cabinet = self.start_cabinet(CHARGING + WITH_METER)
        self.drop_coins(7)
        self.guest.wait_for(lambda: len(meter.levels()) >= 15, meter.output)
        self.wait_for_menu(coins=7)
        self.guest.ask(pause(0.5))
        cabinet.stop()
        self.assertEqual(self.coins_in_the_books(), 7)
        self.assertEqual(meter.levels(), [0] + [1, 0] * 7)
        times = [time for time, _ in meter.changes()[1:]]
        spans = [end - start for start, end in zip(times, times[1:])]
        # The probe can be 4 ms out either way.
        self.assertGreaterEqual(min(spans), 95, spans)
        self.assertLess(max(spans[::2]), 125, spans)

    def test_pulses_that_a_killed_game_owed_are_sent_once_after_the_next_start(self):
        meter = Probe(self, METER)
        cabinet = self.start_cabinet(CHARGING + WITH_METER)
        self.drop_coins(12)
        self.guest.ask(pause(0.3))
        cabinet.stop(signal.SIGKILL)
        self.assertIn(meter.levels().count(1), range(1, 10))
        cabinet = self.start_cabinet(CHARGING + WITH_METER)
        self.guest.wait_for(lambda: meter.levels().count(1) >= 11, meter.output)
        self.guest.ask(pause(1))
        cabinet.stop()
        self.assertEqual(self.coins_in_the_books(), 12)
        self.assertIn(meter.levels().count(1), (11, 12))
