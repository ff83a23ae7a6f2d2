"""What the banner over the dial says."""

from typing import NamedTuple

from level5.views import KEYBOARD, Action, Controls, Device, palette, truncate
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.state import Needle, Phase, Round, Setback, Verdict
from minigames.wavelength.view.input import TURNS, LocalInput
from minigames.wavelength.view.model import Task, ViewModel
from minigames.wavelength.view.style import ZONE_COLOURS

STOCK_NAME = "Built-in cards"

_NAMES_WIDTH = 150


class Words(NamedTuple):
    headline: str
    detail: str = ""
    colour: palette.Colour = palette.WHITE
    is_boxed: bool = False
    is_clue: bool = False
    """A long one takes the detail's line too, before it shrinks."""


def words_for(local: LocalInput, controls: Controls, *, can_chat: bool) -> Words:
    model, state = local.model, local.model.state
    if model.is_scored:
        return _score(model, state.rounds[-1])
    if state.away and state.phase < Phase.SHOW:
        others = f" and {len(state.away) - 1} more" if len(state.away) > 1 else ""
        missing = model.who(state.away[0].seat).name + others
        return Words(
            f"Waiting for {missing}", "The game goes on from here when they are back.", palette.GOLD
        )
    if state.phase < Phase.CLUE:
        return Words("Dealing…")
    if state.phase >= Phase.REVEAL:
        return Words("Locked in!")
    said = state.deal.clue or state.deal.spoken
    words = _advice(local, controls, can_chat)
    if said and local.task is not Task.PEEK:
        clue = model.clue(state.deal.guide, said)
        return Words(f"“{clue}”", words.detail, palette.YELLOW, is_boxed=True, is_clue=True)
    return words


def setback_of(model: ViewModel) -> str:
    """Why this round is being dealt again, if it is."""
    deal = model.state.deal
    guide = model.who(deal.guide).name
    cause = {
        Setback.SECRET_LOST: f"{guide}'s secret was lost",
        Setback.NO_NONCE: "No Shooter's machine answered",
        Setback.NEW_HOST: "The host changed",
        Setback.GUIDE_LEFT: "The Guide left",
    }.get(deal.setback)
    forfeit = (
        " The Guide scores nothing for it." if deal.is_forfeit and model.state.is_group else ""
    )
    return f"{cause}, so this round is dealt again.{forfeit}" if cause else ""


def count_cards(count: int) -> str:
    return f"{count} card{'' if count == 1 else 's'}"


def _advice(local: LocalInput, controls: Controls, can_chat: bool) -> Words:
    model, deal = local.model, local.model.state.deal
    guide = model.who(deal.guide).name
    unlocked = [model.who(needle.seat).name for needle in deal.needles if not needle.is_locked]
    whom = unlocked[0] if len(unlocked) == 1 else "the others"
    match local.task:
        case Task.PEEK:
            device = next(filter(local.is_guides, (controls.last_used, *model.scene.drivers)))
            mouse = ", or the mouse on the dial," if device == KEYBOARD else ""
            how = f"{guide}: hold {controls.prompt(Action.USE, device)}{mouse} to peek."
            return Words(f"All but {guide}, look away!", how, palette.YELLOW)
        case Task.WRITE:
            who = f"{guide}, give one clue" if model.is_shared else "Give one clue"
            return Words(who, "Name something that belongs at the target. No digits.")
        case Task.GUIDE if deal.clue:
            return Words("", f"Not another word. Waiting for {whom}.")
        case Task.GUIDE:
            key = controls.prompt(Action.CHAT) if can_chat else ""
            typed = f" Say it, or press {key} to type it." if key else ""
            return Words("You are the Guide", f"Name what would belong at the target.{typed}")
        case Task.AIM if len(model.seats) > 1:
            names = [model.who(seat).name for seat in local.aiming]
            who = names[0] if len(names) == 1 else "Shooters"
            return Words(f"{who}, take aim", _each_shooters_keys(local, controls))
        case Task.AIM:
            device = controls.last_used
            mouse = "" if device.is_pad else " or the mouse"
            lock = controls.prompt(Action.CONFIRM, device)
            how = f"Aim with {_aim_keys(controls, device)}{mouse}, then press {lock}."
            return Words(f"Listen to {guide}", how)
    if model.state.phase is Phase.CLUE:
        return Words(f"{guide} is thinking", "A clue is on its way.")
    if model.shooters:
        return Words("Locked in!", f"Waiting for {whom}.")
    return Words(f"{guide} is the Guide", f"Waiting for {whom}.")


def _aim_keys(controls: Controls, device: Device) -> str:
    keys = (controls.prompt(action, device) for action in TURNS)
    return "the stick" if device.is_pad else " ".join(keys)


def _each_shooters_keys(local: LocalInput, controls: Controls) -> str:
    """The bar along the bottom has room for the keys of only one."""
    devices: dict[int | None, Device] = {}
    for device in (controls.last_used, *local.model.scene.drivers, KEYBOARD):
        devices.setdefault(local.seat_of(device), device)
    is_crowded, parts = len(local.aiming) > 2, []
    for seat in local.aiming:
        name = truncate(local.model.who(seat).name, _NAMES_WIDTH // len(local.aiming))
        lock = controls.prompt(Action.CONFIRM, devices[seat])
        keys = _aim_keys(controls, devices[seat])
        parts.append(f"{name}: {keys}" if is_crowded else f"{name}: {keys}, then {lock}")
    return " · ".join(parts)


def _score(model: ViewModel, past: Round) -> Words:
    guide = model.who(past.guide).name
    if past.target is None:
        if past.verdict is Verdict.FALSE_REVEAL:
            why = f"{guide}'s secret does not match. Nobody scores."
            return Words("False reveal!", why, palette.RED, is_boxed=True)
        return Words("Round given up", "Three deals failed. Nobody scores.", palette.RED, True)
    needle = featured(model, past)
    zone, off = scores.zone_hit(past, needle), abs(needle.angle - past.target)
    detail = f"{model.who(needle.seat).name} was {scores.written(off)}° away."
    if past.guide_scores:
        detail += f" The Guide gets {scores.written(scores.earned(past, past.guide))}."
    headline = f"{zone.word} +{zone.points}" if zone.points else zone.word
    return Words(headline, detail, ZONE_COLOURS[zone], is_boxed=True)


def featured(model: ViewModel, past: Round) -> Needle:
    """The needle that the popup is about: the closest at this machine, or else of all."""
    needles = [needle for needle in past.needles if needle.seat in model.seats] or past.needles
    return min(needles, key=lambda needle: abs(needle.angle - (past.target or 0)))
