"""A boss's pose at each moment. Every attack has a wind-up of its own, for players to learn."""

import cmath
import math

from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, Attack, Boss, Movement
from level5.platformer.view.boss import special_poses
from level5.platformer.view.boss.drawing import Stance
from level5.platformer.view.model import ViewModel

_WAKING_TICKS = tuning.seconds(0.4)
_WINCE_TICKS = tuning.seconds(0.25)
_ROAR_TICKS = tuning.BOSS_READY_TICKS // 2
_STRIDE_LENGTH = 44
_BLINK_EVERY_SECONDS = 3.3
_BLINK_SECONDS = 0.12


def is_dazed(boss: Boss) -> bool:
    """Whether to show him as harmless. That ends a little before he hurts again."""
    return boss.act is Act.STUNNED and tuning.BOSS_STUN_TICKS - boss.act_ticks > _WAKING_TICKS


def stance(model: ViewModel, boss: Boss, aim: complex) -> Stance:
    """`aim` is a unit step towards his prey."""
    pose = _roaming(model, boss, aim)
    clock, attack = model.clock, boss.attack
    match boss.act:
        case Act.ENTERING if boss.act_ticks > _ROAR_TICKS:
            pose.hold_hands(12 + 20j + 3j * math.sin(clock * 14))
            pose.roaring, pose.squash = True, -0.06
        case Act.CROUCHING:
            crouch = model.share(boss.act_ticks, tuning.BOSS_CROUCH_TICKS)
            pose.hold_hands(18 - 4j)
            pose.squash, pose.lift = 0.18 * crouch, -6 * crouch
        case Act.LEAPING:
            pose.hold_hands(12 - 16j * math.copysign(1, boss.vy))
            pose.squash, pose.sprung = -0.12 * abs(boss.vy) / tuning.MAX_SPEED, True
            pose.lift = 8 if boss.design.movement is Movement.HOPPER else 2
            pose.roaring = boss.vy < 0
        case Act.VANISHING:
            pose.hold_hands(-12 - 8j)
            pose.wincing = True
        case Act.WINDING_UP:
            wound = model.share(boss.act_ticks, boss.wind_up_ticks)
            if isinstance(attack, Attack):
                _wind_up(pose, attack, aim, wound)
            else:
                special_poses.wind_up(pose, boss, attack, wound, clock)
        case Act.ATTACKING if isinstance(attack, Attack):
            _attack(pose, attack, aim)
        case Act.ATTACKING if not isinstance(attack, Attack):
            special_poses.perform(pose, model, boss, attack, aim)
        case Act.CHARGING:
            pose.hold_facing(boss.facing, ahead=-14 - 14j, behind=-28 - 8j)
            pose.lean, pose.roaring = -48 * boss.facing, True
        case Act.STUNNED:
            pose.hold_hands(complex(12, 8 - boss.radius / tuning.PX))
            pose.wincing = pose.roaring = True
            pose.lean, pose.squash, pose.gaze = 7 * math.sin(clock * 6), 0.1, -2j
            pose.gait, pose.lift = 0, -2
            pose.dazed = is_dazed(boss)
        case Act.DYING:
            pose.left_hand = -18 + 16j * math.sin(clock * 13)
            pose.right_hand = 18 + 16j * math.cos(clock * 11)
            pose.wincing = pose.roaring = True
            pose.squash = 0.07 * math.sin(clock * 17)
            pose.lean = 360 * (boss.angle - boss.spin * (1 - model.scene.blend)) / tuning.TURN
    if boss.since_hit_ticks < _WINCE_TICKS:
        pose.wincing = True
        pose.squash += 0.1 * (1 - boss.since_hit_ticks / _WINCE_TICKS)
    return pose


def _roaming(model: ViewModel, boss: Boss, aim: complex) -> Stance:
    temper = 1 + boss.anger / 2
    breath = math.sin(model.clock * 4 * temper)
    pose = Stance(0, 0, complex(4 * aim.real, 2 * aim.imag), anger=boss.anger, lift=breath - 1)
    pose.wincing = model.clock % _BLINK_EVERY_SECONDS > _BLINK_EVERY_SECONDS - _BLINK_SECONDS
    pose.hold_hands(complex(16, -8 + 6 * boss.anger + 2 * breath))
    match boss.design.movement:
        case Movement.WALKER if boss.vx:
            # By distance, not by time, so that his feet do not skate.
            pose.gait = boss.x / tuning.PX / _STRIDE_LENGTH
            swing = math.sin(pose.gait * math.tau)
            pose.lift = 3 * abs(swing) - 1
            pose.left_hand += 5j * swing
            pose.right_hand -= 5j * swing
        case Movement.FLYER:
            pose.gait = model.clock * 2.2
            pose.lift = 2 - 2 * math.cos(pose.gait * math.tau)
            pose.hold_hands(complex(8, -18 + 2 * breath))
        case Movement.TELEPORTER:
            pose.gait, pose.lift = model.clock * 2, 2 + 2 * breath
            pose.hold_hands(complex(22, 4 + 2 * breath))
    return pose


def _wind_up(pose: Stance, attack: Attack, aim: complex, wound: float) -> None:
    match attack:
        case Attack.AIMED:
            _point(pose, aim, 30)
        case Attack.SPREAD:  # he fills his chest, with his hands at his mouth
            pose.hold_hands(-4 - 14j)
            pose.squash, pose.wincing = 0.2 * wound, True
        case Attack.RING:  # he whirls his arms, faster and faster
            pose.right_hand = cmath.rect(24, 2.5 * math.tau * wound**1.5)
            pose.left_hand = -pose.right_hand
        case Attack.RAIN:  # he reaches for the sky
            pose.hold_hands(4 + 1j * (22 + 22 * wound))
            pose.gaze, pose.squash = 4j, -0.14 * wound


def _attack(pose: Stance, attack: Attack, aim: complex) -> None:
    pose.roaring, pose.wincing = True, False
    match attack:
        case Attack.AIMED:
            _point(pose, aim, 22)
        case Attack.SPREAD:
            pose.hold_hands(20 + 12j)
            pose.gaze *= 1.5
        case Attack.RING:
            pose.hold_hands(32)
        case Attack.RAIN:
            pose.hold_hands(16 + 32j)


def _point(pose: Stance, aim: complex, length: float) -> None:
    if aim.real < 0:
        pose.left_hand, pose.right_hand = aim * length, 10 + 14j
    else:
        pose.left_hand, pose.right_hand = -10 + 14j, aim * length
