"""Which device drives which of a member's seats."""

from collections.abc import Iterable, Sequence

from level5.ui.input.actions import Action
from level5.ui.input.controls import Device, Press


class Sofa:
    """Every device drives the member's main seat, unless it has claimed one for itself."""

    def __init__(self) -> None:
        self.main: int | None = None
        self.claims: dict[Device, int] = {}
        self._seats: Sequence[int] = ()
        self._waiting: list[Device] = []
        self._unplugged: dict[Device, int] = {}

    def follow(self, seats: Sequence[int]) -> None:
        """Call with the member's seats, whenever they may have changed."""
        self._seats = seats
        self.claims = {device: seat for device, seat in self.claims.items() if seat in seats}
        if self.main not in seats:
            self.main = next((seat for seat in seats if seat not in self.claims.values()), None)
        for seat in self.spare[: len(self._waiting)]:
            self.claims[self._waiting.pop(0)] = seat
        self._unplugged = {pad: seat for pad, seat in self._unplugged.items() if seat in self.spare}

    @property
    def spare(self) -> list[int]:
        """Seats that no device drives, as after a pad is unplugged."""
        return [seat for seat in self._seats if seat not in (self.main, *self.claims.values())]

    def claim(self, device: Device) -> bool:
        """Give a device the next spare seat. Return whether the room must be asked for one."""
        if device in self.claims or device in self._waiting:
            return False
        self._waiting.append(device)
        self.follow(self._seats)
        return device in self._waiting

    def stop_waiting(self) -> None:
        """The room is full, so the seats that were asked for will not come."""
        self._waiting.clear()

    def follow_pads(self, pads: Iterable[Device]) -> None:
        """A pad that comes back gets its seat again, unless another has taken it meanwhile."""
        present = set(pads)
        for device in [*self.claims, *self._waiting]:
            if device.is_pad and device not in present:
                if device in self.claims:
                    self._unplugged[device] = self.claims.pop(device)
                else:
                    self._waiting.remove(device)
        for pad in present.intersection(self._unplugged):
            self.claims[pad] = self._unplugged.pop(pad)

    def seat_of(self, device: Device) -> int | None:
        return self.claims.get(device, self.main)

    def drivers(self, devices: Iterable[Device]) -> dict[Device, int]:
        return {device: seat for device in devices if (seat := self.seat_of(device)) is not None}

    def actions(self, held: Iterable[Press]) -> dict[int, set[Action]]:
        """What each of the member's seats holds."""
        actions: dict[int, set[Action]] = {seat: set() for seat in self._seats}
        for device, action in held:
            if (seat := self.seat_of(device)) is not None:
                actions[seat].add(action)
        return actions
