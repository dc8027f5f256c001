#!/usr/bin/python3
"""Has PocketSphinx pick each of the announcer's calls out of those of its game and the cabinet.

Usage: recognise_calls.py SAY_PROGRAM
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

MODEL = Path("/usr/share/pocketsphinx/model/en-us")
DICTIONARY = MODEL / "cmudict-en-us.dict"
# Each background has the share of the calls that must be recognised over it.
BACKGROUNDS = {"none": 0.9, "cabinet/menu": 0.8}


def read_calls():
    """Returns the words of each call by its name."""
    calls = {}
    for path in sorted((Path(__file__).parents[2] / "assets/calls").glob("*.txt")):
        for name, words in re.findall(r"^call +(\S+) +(.*)", path.read_text(), re.MULTILINE):
            calls[f"{path.stem}/{name}"] = " ".join(re.findall(r"[a-z']+", words.lower()))
    return calls


def recognise(say, calls, tune, folder):
    """Returns what was heard of each call, in order."""
    subprocess.run([say, folder, tune, *calls], check=True)
    for number in range(len(calls)):
        subprocess.run(["sox", "-V1", "-R", f"{number}.wav", "-r", "16000", "-c", "1",
                        f"{number}.raw", "gain", "-3", "pad", "0.2", "0.2"], cwd=folder, check=True)
    phrases = " | ".join(sorted(set(calls.values())))
    (folder / "grammar").write_text(f"#JSGF V1.0;\ngrammar calls;\npublic <call> = {phrases};\n")
    (folder / "files").write_text("".join(f"{number}\n" for number in range(len(calls))))
    subprocess.run(["pocketsphinx_batch", "-hmm", MODEL / "en-us", "-dict", DICTIONARY,
                    "-jsgf", "grammar", "-ctl", "files", "-adcin", "yes", "-cepdir", ".",
                    "-cepext", ".raw", "-bestpath", "no", "-hyp", "heard", "-logfn", "log"],
                   cwd=folder, check=True)
    return [line.rpartition("(")[0].strip() for line in (folder / "heard").read_text().splitlines()]


def find_misheard(say, calls, tune):
    """Returns what was heard of each call that was not recognised."""
    misheard = {}
    for owner in sorted({name.split("/")[0] for name in calls}):
        choices = {name: words for name, words in calls.items()
                   if name.split("/")[0] in (owner, "cabinet")}
        with tempfile.TemporaryDirectory() as folder:
            heard = recognise(say, choices, tune, Path(folder))
        misheard |= {name: text for name, text in zip(choices, heard, strict=True)
                     if name.startswith(f"{owner}/") and text != calls[name]}
    return misheard


def main(say):
    calls = read_calls()
    known = {line.split()[0] for line in DICTIONARY.read_text().splitlines()}
    unknown = {word for words in calls.values() for word in words.split()} - known
    if unknown:
        return f"The recogniser's dictionary lacks these words: {', '.join(sorted(unknown))}"
    passed = True
    for tune, needed in BACKGROUNDS.items():
        misheard = find_misheard(say, calls, tune)
        print(f"Tune {tune}: {len(calls) - len(misheard)} of {len(calls)} calls were recognised.")
        for name, text in misheard.items():
            print(f'  {name}, "{calls[name]}", was heard as "{text}".')
        passed &= len(calls) - len(misheard) >= needed * len(calls)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
