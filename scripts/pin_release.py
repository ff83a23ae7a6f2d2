"""Writes tests/release/COMMIT: what that release promises, as its own code shows it.

python -m scripts.pin_release [COMMIT]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

from tests.release import api, commands, digests, private
from tests.release.commands import BUSY

ROOT = Path(__file__).resolve().parents[1]
PRODUCT = ("assets", "docs/netcode.md", "examples", "level5", "minigames", "netcode")

# Calls that would start a room fail at once instead, at a busy port or a misspelt address.
HOST = f"level5 host --headless --bind 127.0.0.1 --port {BUSY}"
JOIN = "level5 join 127.0.0/CODE --headless --bind 127.0.0.1"
CALLS = (
    "level5 --version",
    "level5 --licences",
    "level5 --bind 127.0.0.1 --licences",
    "level5 no-such-command",
    "level5 practice --help",
    *(f"level5 practice {game} --help" for game in commands.games()),
    f"{HOST} --game level5 --set level=2 --code CODE --name Ana --cpu --seconds 1.5",
    f"{HOST} --wait-for 1 --max-observers 0",
    f"{HOST} --wait-for 5 --max-observers 1000 --bind localhost",
    f"{HOST} --no-such-flag",
    f"{JOIN} --code CODE --observe --name Ana --cpu --seconds 1.5",
    "level5 simulate level5 --players 1 --seed -1 --seconds 1.5 --set level=2",
    "level5 simulate level5 --players 5 --seconds 1 --rtt 150.5 --jitter 20.5 --loss 0.05",
    "level5 simulate no-such-game",
    *(f"level5-othello gtp --level {level} --seed 1" for level in range(1, 6)),
    "level5-othello replay no-such-file",
    "level5-othello no-such-command",
)
COMMANDS = ("level5", "level5 host", "level5 join", "level5 simulate", "level5-othello gtp")

OTHELLO = "othello --set level=1"
SIMULATIONS = (
    "level5 --seconds 10 --set level=5",
    "follow-my-lead --seconds 4",
    "follow-my-lead --seconds 4 --set mode=marathon",
    "follow-my-lead --seconds 4 --set mode=follow --set length=5",
    "wavelength --set rematch=false",
    OTHELLO,
)
OTHELLO_TALKS = (
    ("level5-othello replay -", "E6F4E3F6G5D6E7F5C5\n\nF5D6C3\n"),
    ("level5-othello replay -", "F5A1\n"),
    (
        "level5-othello gtp",
        "1 protocol_version\nset_game Othello\nboardsize 8\nclear_board\nkomi 0\n"
        "time_settings 60 0 0\ntime_left b 60 0\nplay b a1\nplay b f5\nundo\n"
        + "".join(
            f"play {'bw'[turn % 2]} {square}\n"
            for turn, square in enumerate(re.findall("..", "e6f4e3f6g5d6e7f5c5"))
        )
        + "genmove w\nfinal_score\nquit\n",
    ),
)

# No value is a default, or a file that was ignored would pass for one that was read.
SETTINGS = {
    "name": "Zoë",
    "volume": 35,
    "music": 60,
    "input_delay": 3,
    **dict.fromkeys(("muted", "fullscreen", "calm", "colour_blind"), True),
    **dict.fromkeys(("invitations", "lessons"), False),
    "controls": {
        "keys": {"jump": "J", "use": "LSHIFT", "chat": "Y"},
        "second_keys": {"drop": "NUM_0"},
        "pad": {"jump": "righttrigger"},
    },
}
ROOMS = (
    {"address": "192.0.2.20:47555", "code": "KX7P3M", "host": "Ana"},
    {"address": "[2001:db8::1]:47556", "code": "SESAME", "host": "Борис"},
    {"address": "cy.example", "code": "TEST", "host": "Cy"},
)
KNOWN_KEYS = (bytes(range(32)), bytes(range(32, 64)))
WAY_BACK = {"code": "KX7P3M", "doors": (("127.0.0.1", 47555), ("::1", 47556))}
DECKS = {
    "party.csv": b'Left,Right\nCold,Hot\n"Sweet, sticky",Sour\n',
    "notes.txt": "# Ours\r\n- Café | Kneipe\r\n\r\n- Тихо | Громко\r\n".encode("utf-16"),
}


def main(commit="HEAD"):
    name = git("rev-parse", "--short=7", commit)
    if git("diff", "--name-only", name, "--", *PRODUCT):
        sys.exit(f"This checkout's product is not that of {name}.")
    if (target := ROOT / "tests" / "release" / name).exists():
        sys.exit(f"{name} is pinned already.")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        pin(scratch / name, scratch)
        shutil.copytree(scratch / name, target, ignore=shutil.ignore_patterns("__pycache__"))
    print(f"Wrote {target.relative_to(ROOT)}")


def pin(release, scratch):
    os.environ["LEVEL5_HOME"] = str(scratch / "home")
    copy_examples(release)
    write(release / "api.json", api.describe())
    runs = {arguments: commands.simulate(arguments) for arguments in SIMULATIONS}
    if idle := [arguments for arguments, (*_, bests) in runs.items() if not bests]:
        sys.exit(f"These simulations end before there is a best to pin: {idle}")
    with commands.example_installed(release, scratch):
        members = commands.play_headless()
    found = {
        "statuses": statuses(),
        "options": {name: options(game) for name, game in commands.games().items()},
        "simulations": {
            arguments: {"fields": sorted(commands.shape(report)), "bests": sorted(bests)}
            for arguments, (report, _, bests) in runs.items()
        },
        "events": sorted(commands.event_shapes(members)),
        "othello": [talk(*each) for each in OTHELLO_TALKS],
        "gtp": commands.call(["level5-othello", "gtp"], "list_commands\n").out.split()[1:],
    }
    write(release / "commands.json", found)
    write(release / "home.json", store(release / "home", scratch / "copy", runs))
    write(release / "digests.json", digests(release))


def copy_examples(release):
    for name in git("ls-files", "examples/tug_of_war").splitlines():
        copy = release / Path(name).relative_to("examples")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, copy)
    manual = (ROOT / "docs" / "netcode.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    (release / "netcode_example.py").write_text("\n".join(blocks), encoding="utf-8")


def statuses():
    for command in COMMANDS:
        flags = re.findall(r"--[\w-]+", commands.call([*command.split(), "--help"]).out)
        used = {word for call in CALLS if call.startswith(f"{command} ") for word in call.split()}
        if missing := set(flags) - used - {"--help"}:
            sys.exit(f"Add a call of {command} with {', '.join(sorted(missing))} to CALLS.")
    return {call: commands.call(call.split()).status for call in CALLS}


def options(game):
    """Every word that an option takes, the ends of its range, and what the menus offer."""
    defaults, values = msgspec.to_builtins(game.options_type()), {}
    for field in msgspec.inspect.type_info(game.options_type).fields:
        offered = [text for each in game.choices if each.key == field.name for text in each.values]
        tried = {str(v).lower() for v in (*extremes(field.type), defaults[field.name], *offered)}
        values[field.name] = sorted(
            text for text in tried if text and commands.takes_option(game.id, field.name, text)
        )
    return {"defaults": defaults, "values": values}


def extremes(kind):
    match kind:
        case msgspec.inspect.UnionType():
            return [value for each in kind.types for value in extremes(each)]
        case msgspec.inspect.EnumType():
            return [member.value for member in kind.cls]
        case msgspec.inspect.BoolType():
            return [True, False]
        case msgspec.inspect.IntType():
            ends = kind.ge, kind.le, kind.lt and kind.lt - 1
            return [end for end in ends if end is not None]
    return []


def talk(call, words):
    done = commands.call(call.split(), words)
    return {"call": call, "input": words, "status": done.status, "output": done.out}


def store(home, copy, runs):
    """Have the release fill a home folder, and return what it reads from a copy of that."""
    os.environ["LEVEL5_HOME"] = str(home)
    # The runs are short, and a best of 0 could not be told from none.
    bests = [
        (report["game"], {name: figure or len(name) for name, figure in figures.items()})
        for report, _, figures in runs.values()
    ]
    private.write_home(SETTINGS, bests, ROOMS, KNOWN_KEYS, WAY_BACK, runs[OTHELLO][1])
    (home / "decks").mkdir()
    for name, data in DECKS.items():
        (home / "decks" / name).write_bytes(data)
    for lock in list(home.rglob("*.lock")):
        lock.unlink()
    os.environ["LEVEL5_HOME"] = str(shutil.copytree(home, copy))
    return private.read_home()


def write(path, table):
    """One line for each path of the API, which would otherwise run to thousands."""
    if path.name == "api.json":
        lines = (f" {json.dumps(key)}: {json.dumps(table[key])}" for key in sorted(table))
        text = "{\n" + ",\n".join(lines) + "\n}"
    else:
        text = json.dumps(table, indent=1, ensure_ascii=False)
    path.write_text(text + "\n", encoding="utf-8")


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True).strip()


if __name__ == "__main__":
    main(*sys.argv[1:])
