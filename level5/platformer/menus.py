"""What the room's menus show of LEVEL 5: its options, and the scorecard of a match."""

from level5.party import Choice, GameMode, Lesson, Practice, Scorecard
from level5.platformer.awards import award, boss_left
from level5.platformer.rules import mode_tuning, roster, tuning
from level5.platformer.rules.boss import Movement
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Mode, Skill, State
from netcode import TICKS_PER_SECOND

CYCLES_OFFERED = 20
ROUNDS_OFFERED = 10

_BOSS_LEVEL = tuning.LEVELS_PER_CYCLE

LESSONS = (
    Lesson("lesson_dodge", "Run with {LEFT} {RIGHT} and jump with {JUMP}. Dodge everything red."),
    Lesson("lesson_sword", "{USE} picks up a powerup, and uses it. {DROP} drops it."),
    Lesson("lesson_boss", "At level 5, hit or block the boss's shots to send them back."),
)

_VERSUS_LESSONS = (
    LESSONS[0],
    Lesson("lesson_shove", "{USE} shoves a rival into harm, or takes and uses a powerup."),
    Lesson("lesson_crown", "The last one alive wins the round. The fallen haunt the living."),
)

MODES = {
    Mode.CLASSIC: GameMode(
        Mode.CLASSIC.value,
        "Classic",
        "Fallen sit it out",
        "whoever falls is gone until the next level.",
        "mode_classic",
        best="levels survived",
    ),
    Mode.PARTY: GameMode(
        Mode.PARTY.value,
        "Party",
        "Ghosts help out",
        "the fallen help as ghosts, and the team votes on cards that change the run.",
        "mode_party",
        best="levels survived in Party",
    ),
    Mode.VERSUS: GameMode(
        Mode.VERSUS.value,
        "Versus",
        "Last one alive",
        "shove, swat and stomp your rivals into harm. The last one alive wins the round.",
        "mode_versus",
        blurb="Shove your rivals into everything red",
        lessons=_VERSUS_LESSONS,
    ),
}
_TEAM = (Mode.CLASSIC.value, Mode.PARTY.value)
_VERSUS = (Mode.VERSUS.value,)

PRACTICES = (
    Practice(
        "Solo run",
        "Dodge through four levels, beat the boss, and see how far you get.",
        modes=_TEAM,
    ),
    Practice(
        "With two CPUs",
        "The same run, with two teammates to share the danger.",
        cpus=2,
        modes=_TEAM,
    ),
    Practice("Boss fight", "Straight to level 5.", {"level": str(_BOSS_LEVEL)}, modes=_TEAM),
    Practice("Duel a CPU", "One rival, and the first to five rounds.", cpus=1, modes=_VERSUS),
    Practice("Four CPUs", "Five on the stage, and only one wins.", cpus=4, modes=_VERSUS),
)

CUP_OPTIONS = {
    "short": {"level": "4", "levels": "2"},
    "long": {"level": "1", "levels": "5"},
    "easy": {"cpu": Skill.WEAK.value},
    "normal": {"cpu": Skill.ORDINARY.value},
}

CONTROLS = {"Run": "LEFT RIGHT", "Jump": "JUMP", "Use": "USE", "Drop": "DROP"}

CHOICES = (
    Choice(
        "level",
        "Level",
        "Where to start. The fifth level of each cycle is its boss.",
        {"": "1"}
        | {str(level): str(level) for level in range(2, _BOSS_LEVEL)}
        | {str(_BOSS_LEVEL): f"{_BOSS_LEVEL} (boss)"},
        modes=_TEAM,
    ),
    Choice(
        "cycle",
        "Cycle",
        "Each is harder. From the second on there are more obstacles, and more powerups.",
        {"": "1"} | {str(cycle): str(cycle) for cycle in range(2, CYCLES_OFFERED + 1)},
        modes=_TEAM,
    ),
    Choice(
        "boss",
        "Boss",
        "How the first boss moves.",
        {"": "Any"} | {movement.value: movement.value.title() for movement in Movement},
        modes=_TEAM,
    ),
    Choice(
        "revive",
        "Revives",
        "Lets a teammate revive a fallen player, once in each boss fight.",
        {"": "Off", "true": "On"},
        modes=_TEAM,
    ),
    Choice(
        "rounds",
        "Rounds to win",
        "The first to win this many rounds wins the match.",
        {
            "" if n == mode_tuning.ROUNDS_TO_WIN else str(n): str(n)
            for n in range(1, ROUNDS_OFFERED + 1)
        },
        modes=_VERSUS,
    ),
    Choice(
        "seed",
        "Seed",
        "Type the number from a results screen to play that run again.",
        placeholder="A new one each match",
    ),
    Choice(
        "cpu",
        "CPU skill",
        "How well the CPU players dodge. A weak one needs your help.",
        {"": "Good", Skill.ORDINARY.value: "Ordinary", Skill.WEAK.value: "Weak"},
    ),
)

_MOST_COLUMNS = 8
"""Beside the time alive. With more, their headings would touch."""
_COLUMNS = {
    "Hits taken": "hits_taken",
    "Falls": "deaths",
    "Powerups": "powerups_taken",
    "Hazards swatted": "hazards_knocked",
    "Shots reflected": "shots_reflected",
    "Boss damage": "boss_damage",
}
_VERSUS_COLUMNS = {
    "Rounds won": "rounds_won",
    "Rivals got": "knockouts",
    "Falls": "deaths",
    "Shoves": "shoves",
    "Stomps": "stomps",
    "Haunts": "haunts",
    "Hazards swatted": "hazards_knocked",
}


def cup_rules(level: int) -> str:
    return (
        f"A Party run from level {level} to the boss. The fallen help as ghosts. "
        "The longest alive wins."
    )


def summary(state: State) -> str:
    level = state.level
    if state.versus:
        verb = "Decided in" if state.won else "Ended after"
        return f"{verb} {level.number} round{'' if level.number == 1 else 's'}"
    cycle = f"cycle {level.cycle}, " if level.cycle > 1 else ""
    return f"{'Cleared' if state.won else 'Reached'} {cycle}level {level.in_cycle}"


def scorecard(state: State) -> Scorecard:
    columns = _VERSUS_COLUMNS if state.versus else _columns(state)
    players = {player.seat: player for player in state.players}

    def cells(player: Player) -> tuple[str, ...]:
        return _time_alive(player), *(str(getattr(player.stats, f)) for f in columns.values())

    rows = tuple((seat, cells(players[seat])) for place in roster.ranking(state) for seat in place)
    if state.versus:
        has_winner = state.won
    else:
        has_winner = bool(rows) and _survived_a_level(state, players[rows[0][0]])
    awards = {seat: award(players[seat], state) for seat, _ in rows}
    return Scorecard(
        ("Time alive", *columns), rows, str(state.seed), has_winner, awards, boss_left(state)
    )


def _columns(state: State) -> dict[str, str]:
    """Only those that could count in this match."""
    columns = dict(_COLUMNS)
    if len(state.players) > 1:
        columns["Friends hit"] = "friends_hit"
        if state.mode is Mode.PARTY:
            columns["Things frozen"] = "freezes"
    if state.revives_allowed:
        columns["Friends revived"] = "revives"
    if len(columns) > _MOST_COLUMNS:
        del columns["Powerups"]
    return columns


def _survived_a_level(state: State, player: Player) -> bool:
    levels_played = state.levels_cleared + (not state.won)
    return state.levels_cleared > 0 and (player.alive or player.stats.deaths < levels_played)


def _time_alive(player: Player) -> str:
    minutes, seconds = divmod(player.survived_ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
