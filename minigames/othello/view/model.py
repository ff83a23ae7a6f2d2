"""This machine's place in the match: what every page reads, and how it acts."""

from level5.views import Device, Scene, Stage
from minigames.othello.records.record import transcript
from minigames.othello.rules.board import Side
from minigames.othello.rules.commands import Command, Talk
from minigames.othello.rules.state import Guest, Player, State, Table


class ViewModel:
    def __init__(self, stage: Stage, scene: Scene[State]) -> None:
        self.stage, self.scene = stage, scene
        self.kit, self.audio = stage.kit, stage.kit.audio

    @property
    def state(self) -> State:
        return self.scene.sealed

    @property
    def guest(self) -> Guest | None:
        return self.state.guest(self.scene.member)

    @property
    def own_tables(self) -> list[Table]:
        return [table for table in self.state.tables if self.plays_at(table)]

    def plays_at(self, table: Table) -> bool:
        return any(map(self.is_ours, table.players))

    def is_ours(self, player: Player) -> bool:
        return player.owner == self.scene.member and not self.stage.is_cpu

    def sides(self, table: Table) -> list[Side]:
        return [side for side in Side if table.is_full and self.is_ours(table.players[side])]

    def side(self, table: Table) -> Side | None:
        """Whom the buttons speak for: on a shared board, whoever is to move."""
        sides = self.sides(table)
        return table.to_move if table.to_move in sides else next(iter(sides), None)

    def only_side(self, table: Table) -> Side | None:
        """Who "you" is. On a sofa that could be anyone."""
        sides = self.sides(table)
        return sides[0] if len(sides) == len(self.own_tables) == 1 else None

    def cpu_opponent(self, table: Table) -> Player | None:
        return next((p for p in table.players if p.level), None) if self.plays_at(table) else None

    def may_use(self, device: Device, player: Player) -> bool:
        """Only their own device moves for someone who has one. Others pass a device around."""
        drivers = self.scene.drivers
        return player.seat not in drivers.values() or drivers.get(device) == player.seat

    def colour_in(self, seat: int | None) -> int | None:
        character = None if seat is None else self.scene.characters.get(seat)
        return character.colour if character else None

    def send(self, command: Command) -> None:
        if isinstance(command, Talk) or not self.stage.is_cpu:
            self.stage.send(command)

    def copy(self, moves: bytes) -> None:
        self.kit.clipboard.set_clipboard_text(transcript(moves))
        self.stage.notices.tell("The transcript is copied.")

    def complain(self, words: str) -> None:
        self.audio.play("error")
        self.stage.notices.warn(words)
