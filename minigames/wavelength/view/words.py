"""What the banner over the dial says."""

from typing import NamedTuple

from level5.views import KEYBOARD, Action, Controls, palette
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.state import Needle, Phase, Round, Setback, Verdict
from minigames.wavelength.view.input import LocalInput
from minigames.wavelength.view.model import Task, ViewModel
from minigames.wavelength.view.style import ZONE_COLOURS

STOCK_NAME = "Built-in cards"


class Words(NamedTuple):
    headline: str
    detail: str = ""
    colour: palette.Colour = palette.WHITE
    is_boxed: bool = False


def words_for(local: LocalInput, controls: Controls) -> Words:
    model, state = local.model, local.model.state
    if model.is_scored:
        return _score(model, state.rounds[-1])
    if state.away and state.phase < Phase.SHOW:
        others = f" and {len(state.away) - 1} more" if len(state.away) > 1 else ""
        missing = model.who(state.away[0].seat).name + others
        return Words(
            f"Waiting for {missing}", "Reconnecting. The game goes on from here.", palette.GOLD
        )
    if state.phase < Phase.CLUE:
        return Words("Dealing…")
    if state.phase >= Phase.REVEAL:
        return Words("Locked in!")
    words = _advice(local, controls)
    if state.deal.clue and local.task is not Task.PEEK:
        clue = model.clue(state.deal.guide, state.deal.clue)
        return Words(f"“{clue}”", words.detail, palette.YELLOW, is_boxed=True)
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


def _advice(local: LocalInput, controls: Controls) -> Words:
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
            return Words("You are the Guide", f"Tell {whom} what would belong at the target.")
        case Task.AIM if len(model.seats) > 1:
            names = [model.who(seat).name for seat in local.aiming]
            who = names[0] if len(names) == 1 else "Shooters"
            headline = f"{who}, take aim"
            return Words(
                headline, f"{headline}." if deal.clue else f"Listen to {guide}, the Guide."
            )
        case Task.AIM:
            how = "Use the stick" if controls.last_used.is_pad else "Click or drag on the dial"
            return Words(f"Listen to {guide}", f"{how} to aim, then confirm.")
    if model.state.phase is Phase.CLUE:
        return Words(f"{guide} is thinking", "A clue is on its way.")
    if model.shooters:
        return Words("Locked in!", f"Waiting for {whom}.")
    return Words(f"{guide} is the Guide", f"Waiting for {whom}.")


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
