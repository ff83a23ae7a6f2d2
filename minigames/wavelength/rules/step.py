"""One tick: the needles move, commands are obeyed, and the clock runs."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Dice, Order, plain
from minigames.wavelength.rules import card_pool, commands, dial, rounds, secret, timing
from minigames.wavelength.rules.cards import MAX_CLUE_LENGTH, has_digits
from minigames.wavelength.rules.state import (
    MAX_SPOKEN_LENGTH,
    ONE_CLUE,
    Needle,
    Phase,
    Setback,
    State,
    Verdict,
)


def step(state: State, buttons: Sequence[int], orders: Sequence[Order]) -> State:
    if state.phase is Phase.AIM:
        state = _move_needles(state, buttons)
    state = _run_clock(state)
    for order in orders:
        state = _obey(state, order.seats, order.body)
    return rounds.decide_rematch(state) if state.phase is Phase.END else state


def may_redraw(state: State) -> bool:
    deal = state.deal
    is_begun = deal.clue or any(needle.is_locked for needle in deal.needles)
    return state.phase in (Phase.CLUE, Phase.AIM) and not (deal.has_redrawn or is_begun)


def is_silenced(state: State, seats: Sequence[int]) -> bool:
    """Before the clue too, or the Guide could put the angle in the chat first."""
    knows_target = state.phase in (Phase.CLUE, Phase.AIM)
    return state.options.mode == ONE_CLUE and knows_target and state.deal.guide in seats


def hear_chat(state: State, seats: Sequence[int], text: str) -> State:
    """The Guide's line is a clue, unless a Shooter shares the machine and might have typed it."""
    deal = state.deal
    if state.phase is not Phase.AIM or deal.guide not in seats or any(map(deal.needle, seats)):
        return state
    return replace(state, deal=replace(deal, spoken=text[:MAX_SPOKEN_LENGTH]))


def _move_needles(state: State, buttons: Sequence[int]) -> State:
    def moved(needle: Needle) -> Needle:
        angle = dial.from_buttons(buttons[needle.seat], state.deal.number)
        return needle if angle is None or needle.is_locked else Needle(needle.seat, angle)

    needles = tuple(map(moved, state.deal.needles))
    return state if needles == state.deal.needles else rounds.with_needles(state, needles)


def _run_clock(state: State) -> State:
    if not state.clock or (state.away and state.phase < Phase.SHOW):
        return state
    if state.clock > 1:
        return replace(state, clock=state.clock - 1)
    match state.phase:
        case Phase.COMMIT | Phase.REVEAL:
            return rounds.deal_again(state, Setback.SECRET_LOST)
        case Phase.NONCE:
            return rounds.deal_again(state, Setback.NO_NONCE)
        case Phase.CLUE:
            return rounds.enter(state, Phase.AIM)
        case Phase.AIM:
            needles = tuple(replace(needle, is_locked=True) for needle in state.deal.needles)
            return rounds.with_needles(state, needles)
        case Phase.SHOW:
            return rounds.begin(state)
        case Phase.END | Phase.OVER:
            return rounds.enter(state, Phase.OVER)


def _obey(state: State, seats: Sequence[int], command: commands.Command) -> State:
    if isinstance(command, commands.DeckPiece):
        received = card_pool.receive(state.pool, command.start, command.piece)
        return replace(state, pool=received) if seats else state
    if isinstance(command, commands.Answer):
        return rounds.answer_rematch(state, seats, command.wish)
    if command.deal != state.deal.number:
        return state
    if isinstance(command, commands.Nonce):
        return _add_nonce(state, seats, command)
    if isinstance(command, commands.Lock):
        return _lock(state, seats, command)
    return _obey_guide(state, command) if state.deal.guide in seats else state


def _obey_guide(state: State, command: commands.DealCommand) -> State:
    deal, phase = state.deal, state.phase
    match command:
        case commands.Commit(_, commitment, is_scripted) if phase is Phase.COMMIT:
            deal = replace(deal, commitment=commitment, is_scripted=is_scripted)
            state = replace(state, deal=deal)
            return rounds.enter(state if deal.card else _draw_card(state), Phase.NONCE)
        case commands.Redraw() if may_redraw(state):
            needles = tuple(Needle(needle.seat) for needle in deal.needles)
            deal = replace(rounds.renumbered(deal), needles=needles, has_redrawn=True, spoken="")
            return _draw_card(replace(state, deal=deal))
        case commands.Clue(_, text) if phase is Phase.CLUE and not has_digits(text):
            if clue := plain(text, MAX_CLUE_LENGTH):
                return rounds.enter(replace(state, deal=replace(deal, clue=clue)), Phase.AIM)
        case commands.Reveal(_, key, lock) if phase is Phase.REVEAL:
            if (secret.commitment_to(key), lock) != (deal.commitment, deal.lock):
                return rounds.settle(state, Verdict.FALSE_REVEAL)
            return rounds.settle(state, Verdict.FAIR, secret.target_of(key, deal.nonce))
        case commands.Lost() if Phase.COMMIT < phase < Phase.SHOW:
            return rounds.deal_again(state, Setback.SECRET_LOST)
    return state


def _draw_card(state: State) -> State:
    dice = Dice(state.seed)
    drawn, card = card_pool.draw(state.pool, dice, with_clues=state.deal.is_scripted)
    return replace(state, seed=dice.seed, pool=drawn, deal=replace(state.deal, card=card))


def _add_nonce(state: State, seats: Sequence[int], command: commands.Nonce) -> State:
    deal = state.deal
    if state.phase is not Phase.NONCE or command.commitment != deal.commitment:
        return state
    if not (witnesses := [seat for seat in rounds.witnesses(state) if seat in seats]):
        return state
    state = replace(state, deal=replace(deal, nonce=command.nonce, witness=witnesses[0]))
    has_clue = deal.is_scripted or state.options.mode == ONE_CLUE
    return rounds.enter(state, Phase.CLUE if has_clue else Phase.AIM)


def _lock(state: State, seats: Sequence[int], lock: commands.Lock) -> State:
    old = state.deal.needle(lock.seat)
    if state.phase is not Phase.AIM or lock.seat not in seats or not old or old.is_locked:
        return state
    new = Needle(lock.seat, lock.angle, is_locked=True)
    needles = tuple(new if needle is old else needle for needle in state.deal.needles)
    if state.clock and any(needle.seat in seats and not needle.is_locked for needle in needles):
        state = replace(state, clock=max(state.clock, timing.PASS_ON_TICKS))
    return rounds.with_needles(state, needles)
