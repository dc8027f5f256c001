"""Drives a marquee program through `marquee sim`, for record-release and compare-pictures."""

import collections
import contextlib
import copy
import json
import random
import shutil
import subprocess
import tempfile
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
# The order is that of the bits in a replay.
CONTROLS = ["up", "down", "left", "right"] + [f"button{n}" for n in range(1, 7)]
DEVICES = ["switches", "axis", "move", "touch"]
SKILLS = ["beginner", "good", "best"]
FIRST_RULE_SETS = ["arcade", "classic"]
RULE_SETS = FIRST_RULE_SETS + ["deluxe"]
LATER_RULE_SETS = ["arcade", "deluxe"]

# A mode is a row of a game's title page. `players` includes a computer that plays as player 2.
Mode = collections.namedtuple("Mode", "name players options rule_sets", defaults=[{}, RULE_SETS])
MODES = {
    "fighter": [Mode("ladder", 1), Mode("2p", 2), Mode("practice", 1, {"practice": "yes"})],
    "tanks": [Mode("campaign", 1, {}, LATER_RULE_SETS),
              Mode("2p-campaign", 2, {}, ["deluxe"]),
              Mode("1p-duel", 1, {"mode": "duel"}),
              Mode("2p-duel", 2, {"mode": "duel"}),
              Mode("1p-flag", 1, {"mode": "flag"}, LATER_RULE_SETS),
              Mode("2p-flag", 2, {"mode": "flag"}, LATER_RULE_SETS)],
    "rabbit": [Mode("1p", 1), Mode("2p", 2), Mode("duel", 2, {"mode": "duel"}, ["deluxe"])],
    "snake": [Mode("1p", 1), Mode("2p", 2), Mode("computer", 2, {}, ["arcade"]),
              Mode("duel", 2, {"mode": "duel"}, ["deluxe"])],
    "dodger": [Mode("1p", 1), Mode("2p", 2)],
}
# This is the part of a marquee.ini that keeps every game to the first release's rules.
ARCADE = "".join(f"[{game}]\nrules = arcade\n" for game in MODES)


def modes_of(game, rules):
    return [mode for mode in MODES[game] if rules in mode.rule_sets]


def match_arguments(game, players, options):
    """Returns the arguments that start one match."""
    arguments = ["sim", game, "--players", players]
    for key, value in options.items():
        arguments += ["--option", f"{key}={value}"]
    return arguments


def bot_arguments(players, skill):
    return ["--bot", "p1,p2" if players == 2 else "p1", "--skill", skill]


class Program:
    """Runs one program in a given folder, with no desktop, sound card or user's files."""

    def __init__(self, path, folder):
        self.path = Path(path).resolve()
        self.folder = Path(folder).resolve()

    def start(self, *arguments):
        environment = {"HOME": str(self.folder), "ALSA_CONFIG_PATH": "/dev/null", "TZ": "UTC"}
        return subprocess.Popen([self.path, *map(str, arguments)], cwd=self.folder, text=True,
                                env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def run(self, *arguments):
        """Returns the exit status, the output and the messages."""
        with self.start(*arguments) as process:
            output, errors = process.communicate()
        return process.returncode, output, errors

    def output(self, *arguments):
        status, output, errors = self.run(*arguments)
        if status != 0:
            raise RuntimeError(f"marquee {' '.join(map(str, arguments))} gave {status}: {errors}")
        return output

    def state(self, *arguments):
        return json.loads(self.output(*arguments).splitlines()[-1])

    def rule_sets(self, game):
        """Returns a game's rule sets in this program, which may be an older one."""
        return [rules for rules in RULE_SETS
                if self.run("sim", game, "--rules", rules, "--ticks", 0)[0] == 0]

    def trace(self, *arguments, start=0, every=1):
        """Yields state lines from the tick `start` on. Closing the generator ends the program."""
        with self.start(*arguments, "--trace") as process:
            try:
                for tick, line in enumerate(process.stdout):
                    if tick >= start and tick % every == 0:
                        yield json.loads(line)
            finally:
                process.kill()


def random_cues(seed, player, device, first, last):
    """Returns (tick, player, controls) for a person who plays at random on one kind of device."""
    chance = random.Random(f"{seed} {player}")
    analogue = {
        "switches": lambda: [c for c in CONTROLS[:4] if chance.random() < 0.3],
        "axis": lambda: [f"axis={chance.uniform(-1, 1):.2f},{chance.uniform(-1, 1):.2f}"],
        "move": lambda: [f"move={chance.randint(-9, 9)},{chance.randint(-9, 9)}"],
        "touch": lambda: [f"touch={chance.random():.2f},{chance.random():.2f}"],
    }[device]
    cues = []
    tick = first
    while tick < last:
        held = analogue() if chance.random() < 0.85 else []
        held += [c for c in CONTROLS[4:8] if chance.random() < 0.25]
        cues.append((tick, player, " ".join(held) or "-"))
        tick += chance.randint(2, 40)
    return cues


def replay_cues(replay, first):
    """Returns the cues that repeat player 1's controls in a replay, from the tick `first`."""
    cues = []
    for run in replay["players"][0]["controls"]:
        ticks, held, axis_x, axis_y = (run + [0, 0, 0])[:4]
        words = [name for bit, name in enumerate(CONTROLS) if held >> bit & 1]
        words += [f"axis={axis_x / 1000},{axis_y / 1000}"] if axis_x or axis_y else []
        cues.append((first, "p1", " ".join(words) or "-"))
        first += ticks
    return cues


def format_script(cues):
    return "".join(f"{tick} {player} {controls}\n" for tick, player, controls in cues)


class Cabinet:
    """Builds a script for `sim cabinet` step by step, and asks the program where it has got to.

    Every question replays the script from power-on. `name` names the files that it writes in the
    program's folder, and `data` is a data folder to start from, which only `save` changes.
    """

    LONGEST_WAIT = 60000

    def __init__(self, program, name, arguments=(), data=None):
        self.program = program
        self.name = name
        self.extra_arguments = list(arguments)
        self.data = data
        self.cues = []
        self.keys = []
        self.tick = 2

    def arguments(self):
        """Writes the script and the joystick's recording, and returns the arguments for them."""
        folder = self.program.folder
        (folder / f"{self.name}.script").write_text(format_script(self.cues))
        arguments = ["sim", "cabinet", "--script", f"{self.name}.script", *self.extra_arguments]
        if self.keys:
            (folder / f"{self.name}.evemu").write_text(format_recording(self.keys))
            arguments += ["--recording", f"{self.name}.evemu"]
        return arguments

    @contextlib.contextmanager
    def scratch_data(self):
        with tempfile.TemporaryDirectory() as folder:
            if self.data and self.data.exists():
                shutil.copytree(self.data, folder, dirs_exist_ok=True)
            yield folder

    def states(self, ticks):
        """Yields the state lines of the next ticks."""
        with self.scratch_data() as data:
            yield from self.program.trace(*self.arguments(), "--ticks", self.tick + ticks,
                                          *(["--data", data] if self.data else []),
                                          start=self.tick)

    def state(self):
        return list(self.states(0))[0]

    def save(self):
        """Plays the script on the real data folder, and returns the last state."""
        return self.program.state(*self.arguments(), "--ticks", self.tick, "--data", self.data)

    def wait(self, ticks):
        self.tick += ticks

    def wait_until(self, condition):
        with contextlib.closing(self.states(self.LONGEST_WAIT)) as states:
            for state in states:
                if condition(state):
                    self.tick = state["tick"]
                    return state
        raise RuntimeError(f"{self.name}: the cabinet never got there from tick {self.tick}")

    def wait_for(self, *pages):
        return self.wait_until(lambda state: state["page"] in pages)

    def press(self, *controls, player="p1"):
        for control in controls:
            who = "cabinet" if control == "service" else player
            self.cues += [(self.tick, who, control), (self.tick + 2, who, "-")]
            self.tick += 6

    def press_key(self, code, ticks=6):
        """Presses a button of a joystick that has no preset."""
        self.keys += [(self.tick, code, 1), (self.tick + ticks, code, 0)]
        self.tick += ticks + 6

    def move_to(self, field, value, control="down"):
        """Presses a direction until a field of the state line has the value."""
        start = self.tick
        self.press(*[control] * 24)
        self.tick = start
        self.wait_until(lambda state: state[field] == value)
        self.drop_later_cues()

    def drop_later_cues(self):
        self.cues = [cue for cue in self.cues if cue[0] < self.tick]
        self.cues += [(self.tick, player, "-") for player in ("p1", "p2")]
        self.tick += 2

    def play_until_over(self, cues):
        """Follows the cues until the match is decided, and stops two ticks later."""
        self.cues += cues
        self.wait_until(lambda state: state["match"]["over"])
        self.drop_later_cues()

    def play_at_random(self, players=1, seed=1):
        self.play_until_over([cue for player in ("p1", "p2")[:players] for cue in random_cues(
            seed, player, "switches", self.tick, self.tick + self.LONGEST_WAIT)])

    def stored_replays(self, data):
        lines = self.program.run("scores", "--json", "--data", data, "--export", f"{data}/out")[1]
        return {Path(json.loads(line)["replay"]).read_text() for line in lines.splitlines()}

    def match_seed(self):
        """Returns the seed of the one-player match that is starting.

        Only a replay tells the seed, so a copy plays at random until it earns a score.
        """
        for seed in range(20):
            trial = copy.copy(self)
            trial.cues = list(self.cues)
            trial.play_at_random(seed=seed)
            with self.scratch_data() as data:
                before = self.stored_replays(data)
                self.program.output(*trial.arguments(), "--ticks", trial.tick + 600, "--data", data)
                for text in self.stored_replays(data) - before:
                    return int(json.loads(text)["seed"], 16)
        raise RuntimeError(f"{self.name}: random play never scores")

    def play_like_bot(self, game, options, seed, skill):
        """Plays the one-player match that is starting, as the computer would."""
        path = self.program.folder / f"{self.name}.replay"
        self.program.output(*match_arguments(game, 1, options), "--seed", seed,
                            *bot_arguments(1, skill), "--record", path)
        self.play_until_over(replay_cues(json.loads(path.read_text()), self.tick))


def first_match_seed(program, game):
    """Returns the seed of the first match on a cabinet that starts at the game's title."""
    # The seed depends only on whether a lobby came first, and random play seldom scores in snake.
    game = "dodger" if game == "snake" else game
    (program.folder / f"seed-{game}.ini").write_text(f"{ARCADE}[menu]\nboot_into = {game}\n")
    cabinet = Cabinet(program, f"seed-{game}", ["--config", f"seed-{game}.ini"])
    cabinet.press("button1")
    cabinet.wait_for("play")
    return cabinet.match_seed()


# The joystick's twelve buttons have the evdev codes from this one up.
FIRST_BUTTON = 0x120


def format_recording(keys):
    """Returns an evemu recording in which a joystick with no preset sends (tick, code, value)."""
    lines = (REPOSITORY / "tests/recordings/no-name-stick.evemu").read_text().splitlines()
    lines = [line for line in lines if not line.startswith(("E:", "# A board"))]
    for tick, code, value in keys:
        lines += [f"E: {tick / 60:.6f} 0001 {code:04x} {value:04d}",
                  f"E: {tick / 60:.6f} 0000 0000 0000"]
    return "\n".join(lines) + "\n"
