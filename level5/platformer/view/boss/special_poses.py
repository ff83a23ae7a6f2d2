"""How a boss winds up and makes the move of each kind of hand and crest."""

import cmath
import math
from typing import assert_never

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Boss, Crest, Hand
from level5.platformer.rules.boss.specials import SPECIALS
from level5.platformer.rules.boss.strike import Form
from level5.platformer.view.boss import strikes
from level5.platformer.view.boss.drawing import Stance
from level5.platformer.view.model import ViewModel

_FOLLOW_THROUGH = 0.45
"""The share of the time between two beats that passes before he draws back for the next."""
_CLAW_HOVER = 46


def wind_up(pose: Stance, boss: Boss, move: Hand | Crest, wound: float, clock: float) -> None:
    """`wound` goes from 0 to 1."""
    way, radius = boss.facing, boss.radius / tuning.PX
    drawn, tremble = min(1, 2.5 * wound), 1.5 * wound * math.sin(clock * 40)
    match move:
        case Hand.FIST:  # he leans back, with one fist far behind him
            pose.hold_facing(way, ahead=14 + 2j, behind=-22 - 20 * drawn + 1j * (6 + tremble))
            pose.lean, pose.swollen_hand = 10 * way * drawn, -way
        case Hand.AXE:  # over his shoulder, and ever further back
            pose.hold_facing(way, ahead=cmath.rect(radius + 18, 1.2 + 0.9 * wound), behind=-12 - 8j)
            pose.lean, pose.swollen_hand = 14 * way * wound, way
        case Hand.CANNON:  # he squats under a raised barrel, and covers his ear
            pose.hold_facing(way, ahead=cmath.rect(30 + tremble, 0.75), behind=-2 + 12j)
            pose.squash, pose.wincing, pose.swollen_hand = 0.12 * drawn, wound > 0.6, way
        case Hand.MACE:  # it goes round over his head
            orbit = cmath.rect(1, 3 * math.tau * wound**1.4)
            over = complex(8 - radius + 36 * orbit.real, radius + 26 + 8 * orbit.imag)
            pose.hold_facing(way, ahead=over, behind=-14 - 10j)
            pose.squash, pose.gaze, pose.swollen_hand = -0.1 * drawn, 4j, way
        case Hand.CLAW:  # they snatch at the air by turns
            snatch = 9j * math.sin(clock * 16)
            pose.hold_facing(way, ahead=26 + 20j + snatch, behind=-26 + 20j - snatch)
            pose.roaring, pose.swollen_hand = True, way
        case Crest.HORNS:  # he lowers his head and paws the ground
            pose.hold_facing(way, ahead=-6 - 16j, behind=-22 + 4j)
            pose.lean, pose.gait = -32 * way * drawn, clock * 4
        case Crest.SPIKES:  # he hunches, and bristles
            pose.hold_hands(complex(20, 8 - radius + tremble))
            pose.squash, pose.wincing, pose.crest_stretch = 0.22 * drawn, True, 0.9 * wound
        case Crest.CROWN:  # he holds it aloft
            pose.crest_lift = 18 * drawn
            pose.hold_hands(complex(40 - radius, radius + pose.crest_lift))
            pose.gaze, pose.squash = 3j, -0.08
        case Crest.FEELERS:  # he shudders, with his hands at his temples
            pose.hold_hands(6 + 14j)
            pose.lean, pose.wincing, pose.crest_stretch = 4 * tremble, True, 0.4 * drawn
        case Crest.FLAME:  # he fans it, and it grows
            pose.hold_hands(cmath.rect(28, 0.5 + 0.5 * math.sin(clock * 15)))
            pose.squash, pose.gaze, pose.crest_stretch = -0.14 * wound, 4j, 1.2 * wound
        case _:
            assert_never(move)


def perform(pose: Stance, model: ViewModel, boss: Boss, move: Hand | Crest, aim: complex) -> None:
    """He follows each beat through, and then winds up again if another is to come."""
    special, way, radius = SPECIALS[move], boss.facing, boss.radius / tuning.PX
    since = max(0, boss.act_ticks - 1) % special.gap_ticks / special.gap_ticks
    if move is Hand.CLAW and _rake(pose, model, boss):
        return
    if not boss.beat:
        wind_up(pose, boss, move, 1, model.clock)
        return
    if since > _FOLLOW_THROUGH and boss.beat < special.beats[boss.anger]:
        wind_up(pose, boss, move, (since - _FOLLOW_THROUGH) / (1 - _FOLLOW_THROUGH), model.clock)
        return
    pose.roaring, pose.wincing, fresh = True, False, max(0, 1 - since / _FOLLOW_THROUGH)
    match move:
        case Hand.FIST | Hand.AXE:
            pose.hold_facing(way, ahead=34 * complex(abs(aim.real), aim.imag), behind=-16 + 6j)
            pose.lean, pose.missing_hand = -12 * way * fresh, way if fresh else 0
        case Hand.CANNON:
            pose.hold_facing(way, ahead=cmath.rect(30 - 20 * fresh, 0.75), behind=-20 + 8j)
            pose.lean, pose.swollen_hand = 14 * way * fresh, way
        case Hand.MACE:
            pose.hold_facing(way, ahead=complex(26, 12 - radius), behind=-18 + 14j)
            pose.squash, pose.swollen_hand = 0.2 * fresh, way
        case Crest.SPIKES:
            pose.hold_hands(22 + 20j)
            pose.squash, pose.crest_stretch = -0.16 * fresh, 0.9
        case Crest.CROWN:
            pose.hold_facing(way, ahead=36 + 8j, behind=-4 - 12j)
            pose.lean = 6 * way
        case Crest.FEELERS:
            pose.hold_hands(28 + 24j)
            pose.gaze, pose.crest_stretch = 4j, 0.4
        case Crest.FLAME:
            pose.hold_hands(30 - 10j)
            pose.crest_stretch = 1.2 * (1 - since)


def _rake(pose: Stance, model: ViewModel, boss: Boss) -> bool:
    """His arm goes all the way out to the claws' mark, hangs over it, and sweeps down."""
    slash = next((s for s in reversed(model.state.strikes) if s.form is Form.SLASH), None)
    if slash is None:
        return False
    claw = strikes.foot(model, slash) - complex(*model.interpolation.boss(boss))
    if slash.warning_ticks:
        claw += 1j * (_CLAW_HOVER + 14 * (1 - slash.warning_ticks / tuning.STRIKE_WARNING_TICKS))
    way = 1 if claw.real > 0 else -1
    ahead = complex(abs(claw.real) - boss.radius / tuning.PX, claw.imag)
    pose.hold_facing(way, ahead, behind=-22 + 16j)
    pose.roaring, pose.swollen_hand, pose.clawing = not slash.warning_ticks, way, True
    return True
