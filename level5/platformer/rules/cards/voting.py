"""The vote for a card: when there is one, what it offers, and which card wins."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import cues, mode_tuning, tuning
from level5.platformer.rules.buttons import LEFT, RIGHT
from level5.platformer.rules.cards.deck import NEED_FRIENDS, Card, Vote, effects_of
from level5.platformer.rules.chance import shuffled
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.level import Level
from level5.platformer.rules.state import Mode, Phase, State
from netcode import Cue


def after(cleared: Level, state: State) -> Vote | None:
    """The vote that follows a level, on cards that the team does not hold yet."""
    is_due = cleared.has_boss or cleared.number == mode_tuning.FIRST_VOTE_LEVEL
    if not (is_due and state.mode is Mode.PARTY):
        return None
    useless = NEED_FRIENDS if len(state.players) == 1 else ()
    deck = shuffled(Card, Dice(cleared.seed + 2))
    offer = [card for card in deck if card not in cleared.cards and card not in useless]
    return Vote(tuple(offer[: mode_tuning.CARDS_OFFERED])) if offer else None


def x_of(vote: Vote, card: Card) -> int:
    offset = 2 * vote.offer.index(card) + 1 - len(vote.offer)
    return tuning.STAGE_WIDTH // 2 + offset * mode_tuning.CARD_SPACING // 2


def ballots(state: State, vote: Vote) -> dict[int, Card]:
    """By seat, the card that each voter is under, at whatever height."""
    return {
        player.seat: card
        for player in state.living
        for card in vote.offer
        if player.seat in vote.voters
        and abs(player.x - x_of(vote, card)) <= mode_tuning.BALLOT_REACH
    }


def leaders(state: State, vote: Vote) -> list[Card]:
    """The room's CPUs only break a tie between people."""
    cast = ballots(state, vote)
    everyone = Counter(cast.values())
    people = Counter(card for seat, card in cast.items() if seat not in state.cpu_seats)
    most = max((people[card], everyone[card]) for card in vote.offer)
    return [card for card in vote.offer if (people[card], everyone[card]) == most]


def play(state: State, vote: Vote, buttons: Sequence[int], out: list[Cue]) -> State:
    if vote.chosen:
        if vote.chosen_ticks >= mode_tuning.CHOSEN_TICKS:
            return replace(state, vote=None, phase=Phase.READY, phase_ticks=0)
        return replace(state, vote=replace(vote, chosen_ticks=vote.chosen_ticks + 1))
    seats = [player.seat for player in state.living]
    if state.phase_ticks >= mode_tuning.VOTE_DEAL_TICKS:
        voters = [seat for seat in seats if seat in vote.voters or buttons[seat] & (LEFT | RIGHT)]
        vote = replace(vote, voters=tuple(voters))
    cast = ballots(state, vote)
    wishes = {cast.get(seat) for seat in [s for s in seats if s not in state.cpu_seats] or seats}
    is_agreed = len(wishes) == 1 and None not in wishes
    if is_agreed and vote.agreed_ticks < mode_tuning.AGREEMENT_TICKS:
        vote = replace(vote, agreed_ticks=vote.agreed_ticks + 1)
    elif not is_agreed:
        vote = replace(vote, agreed_ticks=0)
    if (
        vote.agreed_ticks < mode_tuning.AGREEMENT_TICKS
        and state.phase_ticks < mode_tuning.VOTE_TICKS
    ):
        return replace(state, vote=vote)
    card = Dice(state.level.seed + 3).pick(leaders(state, vote))
    where = (x_of(vote, card), tuning.FLOOR_Y)
    out.append(Cue(cues.CHOSEN, state.level.number, wait_for_seal=True, data=where))
    return holding(replace(state, vote=replace(vote, chosen=card)), (*state.level.cards, card))


def holding(state: State, cards: Iterable[Card]) -> State:
    """The level and every player get these cards. A new hit point comes filled."""
    cards = tuple(dict.fromkeys(cards))
    full, players = effects_of(cards).hit_points, []
    for player in state.players:
        gained = max(0, full - player.effects.hit_points) if player.alive else 0
        hit_points = clamp(player.hit_points + gained, 0, full)
        players.append(replace(player, cards=cards, hit_points=hit_points))
    return replace(state, level=replace(state.level, cards=cards), players=tuple(players))
