"""How a CPU player votes: as the people do, and until they have, by its own taste."""

from collections import Counter

from level5.party import Dice
from level5.platformer.cpu.route import Goal
from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.cards import voting
from level5.platformer.rules.cards.deck import Vote
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State

_ELBOW_ROOM = mode_tuning.BALLOT_REACH // 4


def goal(state: State, vote: Vote, player: Player) -> Goal:
    """Among its own kind it follows only lower seats, or two would chase each other for ever."""

    def rank(seat: int) -> tuple[bool, int]:
        return seat in state.cpu_seats, seat

    cast = voting.ballots(state, vote)
    before = [seat for seat in cast if rank(seat) < rank(player.seat)]
    followed = [seat for seat in before if seat not in state.cpu_seats] or before
    taste = Dice(state.level.seed + player.seat).pick(vote.offer)
    tally = Counter(cast[seat] for seat in followed)
    card = vote.chosen or max(tally, key=tally.__getitem__, default=taste)
    x = voting.x_of(vote, card) + (player.seat - 2) * _ELBOW_ROOM
    if player.seat not in vote.voters and abs(x - player.x) < 2 * _ELBOW_ROOM:
        x += 4 * _ELBOW_ROOM if x < tuning.STAGE_WIDTH // 2 else -4 * _ELBOW_ROOM  # It must walk.
    return Goal(x)
