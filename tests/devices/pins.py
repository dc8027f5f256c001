"""Makes a Raspberry Pi's header out of gpio-sim."""

import functools
import os

from devices.guest import Process, boot, pause

CONFIG = "/sys/kernel/config/gpio-sim/pi"
HELD_PIN = 4  # A driver holds this one.


@functools.cache
def header():
    """Returns the header's folder in sysfs. Another chip comes before it, as on a Pi 5."""
    guest = boot()
    guest.ask(f"mkdir {CONFIG}")
    for bank, label in ("other", "raspberrypi-exp-gpio"), ("header", "pinctrl-bcm2711"):
        guest.ask(f"mkdir {CONFIG}/{bank}")
        guest.put(f"{CONFIG}/{bank}/label", label)
        guest.put(f"{CONFIG}/{bank}/num_lines", "28")
    guest.ask(f"mkdir {CONFIG}/header/line{HELD_PIN}", f"mkdir {CONFIG}/header/line{HELD_PIN}/hog")
    guest.put(f"{CONFIG}/header/line{HELD_PIN}/hog/direction", "input")
    guest.put(f"{CONFIG}/live", "1")
    guest.udevadm("settle")
    device, chip = (guest.read(f"{CONFIG}/{name}").strip()
                    for name in ("dev_name", "header/chip_name"))
    return f"/sys/devices/platform/{device}/{chip}"


class Switch:
    """Is wired between a pin and ground. Its methods return requests."""

    def __init__(self, test, pin):
        self.file = test.guest.ask(f"open {header()}/sim_gpio{pin}/pull {os.O_WRONLY}")
        test.addCleanup(test.guest.ask, f"close {self.file}")

    def set(self, closed):
        return f"write {self.file} {(b'pull-down' if closed else b'pull-up').hex()}"

    def bounce(self, closed, chance):
        """Chatters for up to 5 ms, and ends closed or open."""
        requests = [self.set(closed)]
        for level in [not closed, closed] * chance.randrange(4):
            requests += [pause(chance.uniform(0, 0.0008)), self.set(level)]
        return requests

    def press(self, chance, seconds=0.04):
        return [*self.bounce(True, chance), pause(seconds), *self.bounce(False, chance),
                pause(seconds)]


class Probe(Process):
    """Reads a pin every 4 ms."""

    def __init__(self, test, pin):
        super().__init__(test, "watch", f"{header()}/sim_gpio{pin}/value")
        test.guest.ask(pause(0.01))

    def changes(self):
        return [tuple(map(int, line.split())) for line in self.output().splitlines()]

    def levels(self):
        return [level for _, level in self.changes()]
