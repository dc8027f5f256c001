"""Runs a bar's week through `marquee sim cabinet`, with mashing customers and power cuts.

Usage: bar_week.py MARQUEE HOURS_A_NIGHT SEED

It fails if a customer reaches an owner's page, if a credit comes from nowhere or is lost in a power
cut, or if the books or the coin meter differ from the coins that were dropped.
"""

import collections
import datetime
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SECOND = 60
MINUTE = 60 * SECOND
FIRST_NIGHT = datetime.datetime(2027, 3, 1, 22, 0)
CREDITS_PER_COIN = 2
PLAYERS_PAGES = {"menu", "attract", "title", "lobby", "help", "countdown", "play", "pause",
                 "challenger", "continue", "name-entry", "scores", "replay", "over", "pin"}
DIRECTIONS = ["up", "down", "left", "right"]
BUTTONS = [f"button{number}" for number in range(1, 7)]
# These are the codes of a board's first ten buttons. The next is wired to the coin switch.
PANEL_CODES = range(0x120, 0x12a)
SETTINGS = f"""[cabinet]
free_play = no
credits_per_coin = {CREDITS_PER_COIN}
price = 50p
winner_stays_on = yes
{{pin}}
[player1]
coin = BTN_BASE5
service = BTN_BASE6
[player2]
coin = BTN_BASE5
[outputs]
coin_meter = GPIO 17
"""
WATCHED = re.compile(rb'"credits":(\d+),"page":"([^"]+)"')


def check(is_true, what):
    if not is_true:
        sys.exit(f"Failed: {what}")


class Customers:
    """Makes the script and the recordings of one spell between power cuts."""

    def __init__(self, rng, ticks, reaches_service):
        self.rng = rng
        self.lines, self.holds, self.coins = [], [[], []], []
        tick = rng.randrange(2 * SECOND, MINUTE)
        while tick < ticks:
            tick = self.visit(tick, reaches_service) + rng.randrange(4 * MINUTE)
        # The cut comes a little after the last tick that was read, so no coin is dropped then.
        self.lines = [line for line in self.lines if line[0] < ticks - 10]
        self.coins = [coin for coin in self.coins if coin < ticks - 10]

    def hold(self, tick, who, controls, length):
        self.lines += [(tick, who, " ".join(controls)), (tick + length, who, "-")]
        return tick + length + 1

    def visit(self, tick, reaches_service):
        rng = self.rng
        players = rng.choice([["p1"], ["p2"], ["p1", "p2"]])
        end = tick + rng.randrange(20 * SECOND, 6 * MINUTE)
        pays = rng.choice([0, 0.001, 0.004])
        while tick < end:
            who, luck = rng.choice(players), rng.random()
            if luck < pays:
                self.coins.append(tick)
                tick = self.hold(tick, who, ["coin"], 3) + 12
            elif luck > 0.9985:
                tick = self.hold(tick, who, ["start", "button1"], 4 * SECOND)
            elif luck > 0.998:
                # The second board's spare input has the code of the first board's service button.
                board = int(who == "p2")
                code = rng.choice([*PANEL_CODES, *[0x12b] * 5 * board])
                self.holds[board].append((tick, code))
                tick += 12 * SECOND
            elif luck > 0.997 and reaches_service:
                tick = self.hold(tick, "cabinet", ["service"], 2)
            else:
                controls = [rng.choice(DIRECTIONS)] * (rng.random() < 0.7)
                controls += rng.choices([*BUTTONS, "start"], [30, 3, 3, 1, 1, 1, 1],
                                        k=rng.choice([0, 1, 1, 2]))
                tick = self.hold(tick, who, sorted(set(controls)) or ["-"], rng.randrange(2, 25))
        return tick

    def write(self, folder):
        (folder / "script").write_text("".join("%d %s %s\n" % line for line in self.lines))
        text = Path("tests/recordings/zero-delay.evemu").read_text()
        description = re.sub(r"(?m)^E:.*\n", "", text)
        for board, holds in enumerate(self.holds):
            events = [(0, 0, 0, 0)]
            for tick, code in holds:
                for at, value in [(tick / SECOND, 1), (tick / SECOND + 11, 0)]:
                    events += [(at, 1, code, value), (at, 0, 0, 0)]
            (folder / f"board{board}").write_text(
                description + "".join("E: %.6f %04x %04x %04d\n" % event for event in events))


class Bar:
    def __init__(self, marquee, folder, rng):
        self.marquee, self.folder, self.rng = marquee, folder, rng
        self.dropped = collections.Counter()
        self.pages = collections.Counter()
        self.credits = self.spent = self.pulses = self.owed = self.cuts = 0

    def books(self):
        lines = subprocess.run([self.marquee, "books", "--json", "--data", self.folder / "data"],
                               check=True, capture_output=True).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def booked(self):
        coins = collections.Counter()
        for row in self.books():
            coins[row["date"]] += row["coins"]
        return +coins

    def watch(self, output, ticks, coins):
        """Reads a state line for each tick, and returns the last."""
        last_page = None
        # A challenged player's credit is set aside, and comes back if the match never starts.
        may_return = 1
        for tick, line in zip(range(ticks + 1), output):
            credits, page = WATCHED.search(line).groups()
            if page != last_page:
                last_page = page
                check(page.decode() in PLAYERS_PAGES, f"a customer reached {page} at tick {tick}")
                self.pages[page.decode()] += 1
            change = int(credits) - self.credits - CREDITS_PER_COIN * (tick - 1 in coins)
            if change:
                check(change < 0 < tick or (tick == 0 and change == may_return),
                      f"the credits changed by {change} at tick {tick}, on {page}")
                check(change > 0 or page in (b"play", b"countdown"),
                      f"a credit was taken on {page} at tick {tick}")
                self.spent -= change
            self.credits = int(credits)
        check(tick == ticks, f"the cabinet stopped at tick {tick}")
        return json.loads(line)

    def run_until_cut(self, start, ticks, has_pin):
        """Runs from power-on, at the time `start` or with no clock, and then kills the program."""
        customers = Customers(self.rng, ticks, has_pin)
        customers.write(self.folder)
        (self.folder / "marquee.ini").write_text(SETTINGS.format(pin="pin = 047193" * has_pin))
        for tick in customers.coins:
            when = start and start + datetime.timedelta(seconds=(tick + 1) // SECOND)
            self.dropped[when and when.date().isoformat()] += 1
        command = [self.marquee, "sim", "cabinet", "--trace", "--ticks", str(ticks + MINUTE),
                   "--seed", str(self.rng.randrange(1 << 30)), "--config", "marquee.ini",
                   "--data", "data", "--script", "script", "--recording", "board0",
                   "--recording", "board1",
                   "--clock", start.isoformat(timespec="minutes") if start else "unset"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, bufsize=1 << 14) as cabinet:
            try:
                last = self.watch(cabinet.stdout, ticks, set(customers.coins))
                # The simulation outruns the disk, which gets the moment that it has in real time.
                time.sleep(1)
            finally:
                cabinet.kill()
        self.cuts += 1
        self.pulses += last["outputs"]["meter_pulses"]
        self.owed = last["outputs"]["meter_owed"]
        check(self.booked() == self.dropped, f"dropped {self.dropped}, booked {self.booked()}")

    def run_night(self, night, hours):
        minute = 0
        while minute < 60 * hours:
            minutes = min(self.rng.randrange(1, 150), 60 * hours - minute)
            start = FIRST_NIGHT + datetime.timedelta(days=night, minutes=minute)
            # On Wednesday the clock is lost. From Friday, customers can reach the service button.
            self.run_until_cut(None if night == 2 else start,
                               minutes * MINUTE - self.rng.randrange(MINUTE // 2), night >= 4)
            minute += minutes


def main():
    marquee, hours, seed = sys.argv[1:]
    with tempfile.TemporaryDirectory(prefix="marquee-week-") as folder:
        bar = Bar(Path(marquee).resolve(), Path(folder), random.Random(int(seed)))
        for night in range(7):
            bar.run_night(night, int(hours))
        rows = bar.books()
    coins = bar.dropped.total()
    check(coins * CREDITS_PER_COIN == bar.spent + bar.credits, "the credits do not add up")
    check(coins - bar.cuts <= bar.pulses + bar.owed <= coins, f"the meter counted {bar.pulses}")
    check(bar.pages["pin"] and bar.pages["continue"], f"the customers saw only {bar.pages}")
    print(f"{coins} coins were dropped and booked on their days, over {bar.cuts} power cuts. "
          f"The meter counted {bar.pulses}.\n{bar.spent} credits bought "
          f"{sum(row['plays'] for row in rows)} plays and {sum(row['continues'] for row in rows)} "
          f"continues, and {bar.credits} are left.\nThe pages opened were {dict(bar.pages)}.")


if __name__ == "__main__":
    main()
