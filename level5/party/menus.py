"""What a game tells the room's menus about itself."""

from collections.abc import Mapping

from msgspec import Struct


class Choice(Struct, frozen=True):
    """How the menus offer one of a game's options.

    `values` gives a label for each text that `--set` would take, and for "", which is the default.
    Without `values`, the player types the text. With `modes`, only those modes offer it.
    `needs` names another choice and those of its values under which this one has an effect.
    `notes` take the place of `note` for single values.
    """

    key: str
    label: str
    note: str
    values: Mapping[str, str] = {}
    placeholder: str = ""
    modes: tuple[str, ...] = ()
    needs: Mapping[str, tuple[str, ...]] = {}
    notes: Mapping[str, str] = {}

    def applies(self, options: Mapping[str, str]) -> bool:
        return all(options.get(key, "") in values for key, values in self.needs.items())


class Lesson(Struct, frozen=True):
    """One panel of the card that teaches a game: a sprite and a sentence.

    In `words`, an action in braces, such as `{JUMP}`, stands for its key or button.
    """

    picture: str
    words: str


class GameMode(Struct, frozen=True):
    """One value of a game's `mode` option. The menus show them side by side, and remember the last.

    `tagline` has some 25 letters, and `note` a sentence or two. `picture` is a sprite of up to
    40 by 40. `best` names the figure in `Game.bests` that only this mode raises. A mode with
    an aim of its own has a `blurb` and `lessons`, which show in place of the game's.
    """

    value: str
    label: str
    tagline: str
    note: str
    picture: str
    best: str = ""
    blurb: str = ""
    lessons: tuple[Lesson, ...] = ()


class Practice(Struct, frozen=True):
    """A way to play on one machine. `players` counts the people, and `cpus` the CPU players."""

    label: str
    note: str
    options: Mapping[str, str] = {}
    players: int = 1
    cpus: int = 0
    modes: tuple[str, ...] = ()
    """The values of the option `mode` that offer it. With none, all do."""
    headline: str = ""
    """With one, it is the game's one choice in Practice, and may stand on the title screen."""


class Scorecard(Struct, frozen=True):
    """What each player did, for the results screen. A row is a seat and its cells, best first."""

    columns: tuple[str, ...]
    rows: tuple[tuple[int, tuple[str, ...]], ...]
    seed: str = ""
    """What the game's `seed` option must be to play the same match again."""
    has_winner: bool = True
    """Whether the first row did well enough to cheer."""
    awards: Mapping[int, str] = {}
    """By seat: a few words on what that player stood out for."""
    opponent: tuple[str, int] | None = None
    """The name of whoever beat the team, and the percentage of health that they had left."""
