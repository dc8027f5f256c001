"""Chooses the pictures and sounds that compare-pictures compares, by watching the base program.

A shot is a file's name and the arguments of `marquee sim` that lead to it.
"""

import itertools
import random
import shutil

from . import sim

SIZES = ["640x360", "480x360", "360x640"]
LANGUAGES = ["en", "zh"]
EVERY_VIEW = list(itertools.product(LANGUAGES, SIZES))
LONGEST_MATCH = 14000
MOMENTS_PER_GAME = 60

# A new value in one of these fields of a state line is a moment worth a picture. So is new text in
# any field, and a change between nothing and something in one of the fields after them.
COUNTED_FIELDS = {"stage", "level", "wave", "bout", "round", "turn", "multiplier", "winner"}
FLAG_FIELDS = {"shield", "slow", "shrink", "bonus", "shot", "wrecked", "carried", "combo"}

# Besides each mode, these matches are watched: (players, options).
EXTRA_MATCHES = {
    "fighter": [(2, {"fighter1": "oskar", "fighter2": "wen", "stage": "roofs"}),
                (2, {"fighter1": "tin", "fighter2": "tin", "stage": "market"}),
                (2, {"rules": "classic", "fighter1": "tin", "fighter2": "wen"})],
    "tanks": [(1, {"stage": 9}), (2, {"map": "yard"})],
    "rabbit": [(1, {"difficulty": "hard"})],
    "snake": [(1, {"length": 40})],
    "dodger": [(1, {"difficulty": "hard"})],
}
# These settings let the computer win a game soon, so that its ending is seen.
NEAR_THE_END = {"fighter": {"bout": 4, "difficulty": "easy"},
                "tanks": {"stage": 10, "difficulty": "easy"}}


class Plan:
    """Collects shots. A shot with no view of its own takes the next language and size in turn."""

    def __init__(self, program):
        self.program = program
        self.shots = []
        self.views = itertools.cycle(EVERY_VIEW)
        release = max((sim.REPOSITORY / "tests/released").glob("[0-9]*"))
        shutil.copytree(release / "owner", program.folder, dirs_exist_ok=True)

    def config(self, name, settings):
        """Writes the settings once for each language, and returns the name of the English file."""
        for language in LANGUAGES:
            (self.program.folder / f"{name}-{language}.ini").write_text(
                f"{sim.ARCADE}[cabinet]\nlanguage = {language}\n{settings}")
        return f"{name}-en.ini"

    def add(self, name, arguments, views=None, kind="png", shows_time=False):
        for language, size in views or [next(self.views)]:
            translated = [str(word).replace("-en.ini", f"-{language}.ini") for word in arguments]
            self.shots.append({"name": f"{len(self.shots):03}-{name}-{language}-{size}.{kind}",
                               "arguments": [*translated, "--size", size],
                               "shows_time": shows_time})

    def cabinet(self, name, settings=""):
        return sim.Cabinet(self.program, name, ["--config", self.config(name, settings)])

    def page(self, cabinet, name, views=None, wait=30, **more):
        """Waits a little, and adds a shot of where the cabinet's script has got to."""
        cabinet.wait(wait)
        self.add(f"{cabinet.name}-{name}", [*cabinet.arguments(), "--ticks", cabinet.tick], views,
                 **more)

    def three_views(self):
        return [next(self.views) for _ in SIZES]


def features(value, key=""):
    """Yields what is notable in a state line, as (field, value)."""
    if key in FLAG_FIELDS:
        yield key, bool(value)
    elif isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from features(inner, inner_key)
    elif isinstance(value, list):
        for inner in value if key != "body" else []:
            yield from features(inner, key)
    elif key in COUNTED_FIELDS or (isinstance(value, str) and key not in ("hash", "facing")):
        yield key, value


def plan_matches(plan, game):
    config = ["--config", plan.config("match", "")]
    matches = [(f"{rules}-{mode.name}", mode.players, {"rules": rules, **mode.options})
               for rules in plan.program.rule_sets(game) for mode in sim.modes_of(game, rules)
               if mode.name != "computer"]
    matches += [("-".join(map(str, options.values())), players, options)
                for players, options in EXTRA_MATCHES[game]]
    seen = set()
    moments = []
    lengths = []
    for seed, (name, players, options) in enumerate(matches, 1):
        arguments = [*sim.match_arguments(game, players, options), *config, "--seed", seed,
                     *sim.bot_arguments(players, "best" if players == 1 else "good")]
        limit = 1500 if "practice" in options else LONGEST_MATCH
        last = plan.program.state(*arguments, "--ticks", limit)["tick"]
        lengths.append((name, arguments, last))
        for tick in (40, last):
            plan.add(f"{name}-{tick}", [*arguments, "--ticks", tick])
        for state in plan.program.trace(*arguments, "--ticks", limit, every=4):
            new = {(options.get("rules", "arcade"), *pair) for pair in features(state)} - seen
            # A new stage is announced, and the old one is summed up before it.
            offsets = (-40, 5, 70) if ("arcade", "stage", 2) in new else (5,)
            if new and state["tick"] > 0:
                moments += [(name, arguments, min(state["tick"] + late, last)) for late in offsets]
            seen |= new
    chance = random.Random(1)
    for name, arguments, last in itertools.islice(itertools.cycle(lengths),
                                                  max(MOMENTS_PER_GAME - len(moments), 12)):
        moments.append((name, arguments, chance.randrange(last)))
    for name, arguments, tick in moments:
        plan.add(f"{name}-{tick}", [*arguments, "--ticks", tick])

    turned = plan.config("turned", "[display]\nrotation = 90\nmargin = 5\nflashes = no\n")
    for rules in plan.program.rule_sets(game):
        arguments = ["sim", game, "--rules", rules, "--bot", "p1", "--ticks", 900]
        plan.add(f"{rules}-turned", [*arguments, "--config", turned], [("en", "640x360")])
        plan.add(f"{rules}-large", arguments, [("en", "1280x720")])
        plan.add(f"{rules}-sound", [*arguments[:-1], 1800], [("en", "640x360")], kind="wav")


def start_game(plan, name, game, options):
    settings = "".join(f"{key} = {value}\n" for key, value in options.items())
    return plan.cabinet(name, f"[menu]\nboot_into = {game}\n[{game}]\n{settings}")


def walk_to_play(plan, cabinet, views):
    """Confirms the title page, and adds shots of each page from there to the start of play."""
    cabinet.press("button1")
    if cabinet.state()["page"] == "lobby":
        plan.page(cabinet, "lobby", views())
        cabinet.press("button1")
    if cabinet.state()["page"] == "lobby":
        cabinet.press("button1", player="p2")
        plan.page(cabinet, "lobby-chosen", wait=10)
        plan.page(cabinet, "lobby-leaving", wait=60)
        cabinet.wait_for("help")
    plan.page(cabinet, "help", views())
    cabinet.press("button1")
    if cabinet.state()["page"] == "countdown":
        plan.page(cabinet, "countdown")
    cabinet.wait_for("play")


def plan_game_pages(plan, game):
    """Adds the pages that a game draws or fills, and its closing animations."""
    options = {"rules": "arcade", **NEAR_THE_END.get(game, {})}
    cabinet = start_game(plan, "arcade", game, options)
    plan.page(cabinet, "title", plan.three_views())
    walk_to_play(plan, cabinet, plan.three_views)
    cabinet.play_like_bot(game, options, sim.first_match_seed(plan.program, game),
                          "best" if game in NEAR_THE_END else "beginner")
    for wait in (15, 50, 120):
        plan.page(cabinet, "closing", wait=wait)
    cabinet.wait_for("name-entry")
    cabinet.wait(90)
    cabinet.press("start")
    cabinet.wait(30)
    cabinet.press("button2")
    plan.page(cabinet, "over", wait=90)

    for rules in sim.FIRST_RULE_SETS:
        cabinet = start_game(plan, f"{rules}-2p", game, {"rules": rules})
        cabinet.move_to("row", "2 player duel" if game == "tanks" else "2 players")
        walk_to_play(plan, cabinet, lambda: None)
        cabinet.play_at_random(players=2)
        for wait in (15, 60):
            plan.page(cabinet, "closing", wait=wait)
        cabinet.wait_for("over")
        plan.page(cabinet, "over", wait=90)

    if game == "snake":
        cabinet = start_game(plan, "computer", game, {})
        cabinet.move_to("row", "Against the computer")
        walk_to_play(plan, cabinet, lambda: None)
        plan.page(cabinet, "play", wait=100)

    cabinet = plan.cabinet("menu")
    cabinet.move_to("selected", game, "right")
    plan.page(cabinet, "card", plan.three_views(), wait=90)


def plan_playing(plan):
    """Adds the pages around a game, on a cabinet that charges."""
    cabinet = plan.cabinet("paid", "free_play = no\ncoins_per_credit = 2\n")
    plan.page(cabinet, "menu", EVERY_VIEW)
    cabinet.move_to("selected", "dodger", "left")
    plan.page(cabinet, "menu-sliding", wait=2)
    cabinet.press("button1", "button1")
    plan.page(cabinet, "title-unpaid", wait=6)
    for _ in range(5):
        cabinet.press("coin")
        cabinet.wait(20)
    plan.page(cabinet, "title", EVERY_VIEW)
    cabinet.press("button1")
    plan.page(cabinet, "help-fading", wait=0)
    plan.page(cabinet, "help", EVERY_VIEW)
    cabinet.press("button1")
    plan.page(cabinet, "countdown", EVERY_VIEW)
    cabinet.wait_for("play")
    plan.page(cabinet, "play", EVERY_VIEW, wait=200)
    cabinet.press("start")
    plan.page(cabinet, "pause", EVERY_VIEW)
    cabinet.press("button1")
    cabinet.wait_for("name-entry")
    cabinet.wait(90)
    cabinet.press("down", "button1", "up")
    plan.page(cabinet, "initials", EVERY_VIEW, wait=0)
    cabinet.press("start")
    plan.page(cabinet, "scores", EVERY_VIEW)
    cabinet.press("down", "button1")
    plan.page(cabinet, "replay", EVERY_VIEW, wait=200)
    cabinet.wait_for("scores")
    cabinet.press("button2")
    plan.page(cabinet, "over", EVERY_VIEW, wait=90)
    plan.page(cabinet, "sound", [("en", "640x360")], kind="wav")

    # The second score is lower than the first, so the result shows how near it came.
    cabinet = start_game(plan, "twice", "rabbit", {})
    cabinet.press("button1")
    cabinet.wait_for("play")
    cabinet.play_like_bot("rabbit", {}, sim.first_match_seed(plan.program, "rabbit"), "beginner")
    cabinet.wait_for("over")
    cabinet.wait(90)
    cabinet.press("button1")
    cabinet.wait_for("scores")
    plan.page(cabinet, "scores")
    cabinet.wait_for("over")
    plan.page(cabinet, "over", wait=90)

    cabinet = plan.cabinet("desktop", "keyboard = desktop\n[menu]\nboot_into = fighter\n")
    plan.page(cabinet, "title")
    cabinet.press("down")
    walk_to_play(plan, cabinet, plan.three_views)
    cabinet.press("start")
    plan.page(cabinet, "pause")

    for game in sim.MODES:
        cabinet = start_game(plan, game, game, {"rules": "classic"})
        plan.page(cabinet, "title")
        cabinet.press("up", "up", "button1")
        plan.page(cabinet, "no-scores")

    cabinet = start_game(plan, "challenge", "fighter", {})
    walk_to_play(plan, cabinet, lambda: EVERY_VIEW)
    plan.page(cabinet, "play", wait=300)

    cabinet = plan.cabinet("practice", "free_play = no\n[menu]\nboot_into = fighter\n")
    cabinet.press("coin", "down", "down", "button1")
    cabinet.wait_for("play")
    plan.page(cabinet, "play", wait=300)


def plan_idling(plan):
    cabinet = plan.cabinet("attract", "dim_after = 2\n")
    cabinet.wait_for("attract")
    plan.page(cabinet, "play", EVERY_VIEW, wait=300)
    plan.page(cabinet, "help", plan.three_views(), wait=1700)
    plan.page(cabinet, "scores", plan.three_views(), wait=500)
    cabinet.wait_until(lambda state: state["dimmed"])
    plan.page(cabinet, "dimmed")
    plan.page(plan.cabinet("mistake", "volume = 3\n"), "menu", plan.three_views())
    plan.page(plan.cabinet("hidden", "[menu]\ntanks = no\nsnake = no\n"), "menu")
    plan.page(plan.cabinet("turned", "[display]\nrotation = 270\nmargin = 8\nframe_rate = yes\n"),
              "menu")


def plan_service(plan):
    cabinet = plan.cabinet("service", "free_play = no\ndim_after = never\n")
    cabinet.press("coin", "service")
    plan.page(cabinet, "main", EVERY_VIEW, shows_time=True)
    for title in ["Screen", "Sound", "Prices", "Games", "Date and time", "Bookkeeping", "Problems",
                  "Log", "Clear scores", "Factory reset", "Power off"]:
        name = title.lower().replace(" ", "-")
        cabinet.move_to("row", title)
        cabinet.press("button1")
        shows_time = title in ("Date and time", "Log")
        plan.page(cabinet, name, plan.three_views(), shows_time=shows_time)
        if title in ("Sound", "Games", "Date and time"):
            cabinet.press("right")
        cabinet.press("up")
        plan.page(cabinet, f"{name}-last-row", shows_time=shows_time)
        cabinet.press("button2")
    plan.page(cabinet, "main-scrolled")

    cabinet = plan.cabinet("controls")
    cabinet.wait(60)
    cabinet.press_key(sim.FIRST_BUTTON + 5)
    plan.page(cabinet, "wizard-offered", plan.three_views())
    cabinet.press_key(sim.FIRST_BUTTON + 5, ticks=150)
    plan.page(cabinet, "wizard-holding", wait=-20)
    cabinet.wait(20)
    cabinet.press("service", "button1")
    cabinet.press_key(sim.FIRST_BUTTON + 3, ticks=20)
    plan.page(cabinet, "input-test", EVERY_VIEW, wait=-10)
    cabinet.wait(10)
    cabinet.press("service", "down", "button1")
    plan.page(cabinet, "wizard-pick", plan.three_views())
    cabinet.press_key(sim.FIRST_BUTTON)
    plan.page(cabinet, "wizard-let-go", wait=0)
    cabinet.wait(60)
    for control in range(12):
        if control in (0, 6, 11):
            plan.page(cabinet, f"wizard-learn-{control}", None if control else EVERY_VIEW)
        cabinet.press_key(sim.FIRST_BUTTON + control)
        cabinet.wait(40)
    plan.page(cabinet, "wizard-try", plan.three_views())


def plan(program, part):
    """Returns the shots of the cabinet or of one game. Their files go in the program's folder."""
    shots = Plan(program)
    if part == "cabinet":
        plan_playing(shots)
        plan_idling(shots)
        plan_service(shots)
    else:
        plan_matches(shots, part)
        plan_game_pages(shots, part)
    return shots.shots
