"""Makes input devices in the guest: from evemu's text by uinput, and from a descriptor by uhid."""

import os
import signal
import struct
from pathlib import Path

from devices.guest import Process, pause

RECORDINGS = Path("tests/recordings")

# These are from linux/input.h, linux/uinput.h and linux/uhid.h.
EV_SYN, EV_KEY, EV_REL, EV_ABS, EV_MSC, EV_SW, EV_LED, EV_FF = 0, 1, 2, 3, 4, 5, 0x11, 0x15
ABS_MT_SLOT, FF_RUMBLE = 0x2F, 0x50
BUS_USB = 3
UI_DEV_CREATE, UI_DEV_SETUP, UI_ABS_SETUP = 0x5501, 0x405C5503, 0x401C5504
UI_SET_EVBIT, UI_SET_PROPBIT = 0x40045564, 0x4004556E
UI_SET_BIT = {EV_KEY: 0x40045565, EV_REL: 0x40045566, EV_ABS: 0x40045567, EV_MSC: 0x40045568,
              EV_LED: 0x40045569, EV_FF: 0x4004556B, EV_SW: 0x4004556D}
UHID_CREATE2, UHID_INPUT2 = 11, 12


def recording(name):
    return (RECORDINGS / f"{name}.evemu").read_text()


def fields(evemu, letter):
    return [line[3:].split("#")[0].split() for line in evemu.splitlines()
            if line.startswith(letter + ":")]


def set_bits(words):
    mask = int.from_bytes(bytes.fromhex("".join(words)), "little")
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]


def codes_in(evemu):
    """Returns the codes that a description has, for each type of event."""
    return {kind: set_bits(word for line in fields(evemu, "B") if int(line[0], 16) == kind
                           for word in line[1:]) for kind in UI_SET_BIT}


class Device:
    """Is unplugged at the end of the test."""

    def __init__(self, test, node):
        self.guest = test.guest
        self.file = self.guest.ask(f"open {node} {os.O_RDWR}")
        test.addCleanup(self.unplug)

    def write(self, data):
        return f"write {self.file} {data.hex()}"

    def settle(self):
        """Waits for udev, and past the time in which a press would count as a jammed switch."""
        self.guest.udevadm("settle")
        self.guest.ask(pause(0.5))

    def unplug(self):
        if self.file is not None:
            self.guest.ask(f"close {self.file}")
            self.file = None
            self.settle()


class Uinput(Device):
    """`more` adds codes by their type. The LEDs and rumbles that it gets are `driver`'s output."""

    def __init__(self, test, evemu, more={}):
        super().__init__(test, "/dev/uinput")
        self.evemu = evemu
        calls = [(UI_SET_PROPBIT, bit) for bit in set_bits(sum(fields(evemu, "P"), []))]
        for kind, codes in codes_in(evemu).items():
            codes += more.get(kind, [])
            calls += [(UI_SET_EVBIT, kind)] * bool(codes) + [(UI_SET_BIT[kind], c) for c in codes]
        requests = [f"ioctl {self.file} {call} {value}" for call, value in calls]
        for axis, *limits in fields(evemu, "A"):
            low, high, *rest = map(int, limits)
            # Some keyboards have every axis. uinput takes this one for a count of fingers.
            high = min(high, 99) if int(axis, 16) == ABS_MT_SLOT else high
            setup = struct.pack("H6i", int(axis, 16), (low + high) // 2, low, high, *rest)
            requests.append(f"ioctl-bytes {self.file} {UI_ABS_SETUP} {setup.hex()}")
        name = next(line[3:] for line in evemu.splitlines() if line.startswith("N: "))
        ids = [int(word, 16) for word in fields(evemu, "I")[0]]
        setup = struct.pack("4H80sI", *ids, name.encode(), EV_FF in more)
        self.guest.ask(*requests, f"ioctl-bytes {self.file} {UI_DEV_SETUP} {setup.hex()}",
                       f"ioctl {self.file} {UI_DEV_CREATE} 0")
        self.driver = Process(test, "drive", self.file)
        self.settle()

    def unplug(self):
        if hasattr(self, "driver"):
            self.driver.stop(signal.SIGKILL)
        super().unplug()

    def event(self, kind, code, value):
        """Returns the request that sends one event as a whole report."""
        return self.write(struct.pack("16xHHi24x", kind, code, value))

    def tap(self, key):
        self.guest.ask(self.event(EV_KEY, key, 1), pause(0.1), self.event(EV_KEY, key, 0),
                       pause(0.4))

    def replay(self):
        """Sends the recording's events, with the recorded gaps between them."""
        events = fields(self.evemu, "E")
        requests = []
        for before, (time, kind, code, value) in zip(events[:1] + events, events):
            requests += [pause(float(time) - float(before[0]))] * (time != before[0])
            requests.append(self.write(struct.pack("16xHHi", int(kind, 16), int(code, 16),
                                                   int(value))))
        self.guest.ask(*requests, pause(0.2))


class HidPad(Device):
    """Is a USB game pad with two axes, a hat and 16 buttons. The kernel picks their codes."""

    DESCRIPTOR = bytes.fromhex(
        "0501 0905 a101"  # A game pad has
        "0930 0931 1500 26ff00 7508 9502 8102"  # X and Y from 0 to 255,
        "0939 1500 2507 7508 9501 8142"  # a hat that may be at rest,
        "0509 1901 2910 1500 2501 7501 9510 8102"  # and buttons 1 to 16.
        "c0")

    def __init__(self, test, vendor, product, version):
        super().__init__(test, "/dev/uhid")
        self.guest.ask(self.write(struct.pack(
            "I128s64s64sHH4I", UHID_CREATE2, b"HID pad", b"", b"", len(self.DESCRIPTOR), BUS_USB,
            vendor, product, version, 0) + self.DESCRIPTOR), pause(0.2))
        self.settle()
        self.guest.ask(self.report(), pause(0.2))

    def report(self, x=128, y=128, hat=8, button=None):
        """`button` counts from 0, as SDL's mappings do."""
        data = struct.pack("<3BH", x, y, hat, 0 if button is None else 1 << button)
        return self.write(struct.pack("IH", UHID_INPUT2, len(data)) + data)

    def tap(self, **state):
        self.guest.ask(self.report(**state), pause(0.05), self.report(), pause(0.05))
