"""What the people at this machine do with the dial, before the room has sealed it."""

from collections.abc import Collection

from level5.views import KEYBOARD, Action, Device, Press
from minigames.wavelength.rules import dial
from minigames.wavelength.rules.commands import Lock
from minigames.wavelength.rules.state import Phase
from minigames.wavelength.view.model import Task, ViewModel

TURNS = {Action.LEFT: -1, Action.RIGHT: 1}
TAP_STEP = 5
"""Half a degree."""
GLIDE_AFTER_SECONDS = 0.2
GLIDE_ACCELERATION = 900
GLIDE_SPEEDS = 80, 700
"""The least and the most, in tenths of a degree a second."""


class LocalInput:
    model: ViewModel
    """Of the latest frame."""

    def __init__(self) -> None:
        self._deal: int | None = None
        self.has_peeked = False
        """Whether the Guide has handed a shared screen back."""
        self.angles: dict[int, float] = {}
        self._locking: set[int] = set()
        """The seats whose lock is on its way to the room."""
        self._meant: set[int] = set()
        """The seats whose needle has been touched, or been confirmed once."""
        self._held_seconds: dict[Press, float] = {}

    def follow(self, model: ViewModel) -> None:
        deal = model.state.deal
        if deal.number != self._deal:
            self.angles, self._locking, self.has_peeked = {}, set(), False
            self._deal, self._meant = deal.number, set()
        self.model = model
        here = [needle for needle in deal.needles if needle.seat in model.seats]
        # Starting from the room's angle puts a restarted program's needle back where it was.
        self.angles = {n.seat: self.angles.get(n.seat, n.angle) for n in here}
        self._locking &= {needle.seat for needle in here if not needle.is_locked}

    @property
    def task(self) -> Task:
        model, phase = self.model, self.model.state.phase
        if phase >= Phase.END:
            return Task.REVIEW
        if phase not in (Phase.CLUE, Phase.AIM):
            return Task.WAIT
        if model.is_shared and not self.has_peeked:
            return Task.PEEK
        if phase is Phase.CLUE:
            return Task.WRITE if model.has_guide else Task.WAIT
        if self._waiting:
            return Task.AIM
        return Task.GUIDE if model.has_guide and not model.is_shared else Task.WAIT

    @property
    def aiming(self) -> list[int]:
        """The seats that some device moves now."""
        seats = map(self.seat_of, (KEYBOARD, *self.model.scene.drivers))
        return sorted({seat for seat in seats if seat is not None})

    def seat_of(self, device: Device) -> int | None:
        """A device's own needle, and after that those of players who have no device, in turn."""
        drivers = self.model.scene.drivers
        turns = [drivers.get(device), *(s for s in self._waiting if s not in drivers.values())]
        seat = next((seat for seat in turns if seat in self._waiting), None)
        return seat if self.task is Task.AIM else None

    def is_guides(self, device: Device) -> bool:
        """Whether this device may be in the Guide's hands."""
        drivers, guide = self.model.scene.drivers, self.model.state.deal.guide
        return drivers.get(device) == guide or guide not in drivers.values()

    def angle(self, seat: int) -> int:
        return round(self.angles[seat])

    def buttons(self, seat: int) -> int:
        deal = self.model.state.deal
        return dial.to_buttons(self.angle(seat), deal.number) if seat in self.angles else 0

    def place(self, device: Device, angle: float) -> None:
        if (seat := self.seat_of(device)) is not None:
            self.angles[seat] = min(dial.SPAN, max(0, angle))
            self._meant.add(seat)

    def tap(self, press: Press) -> None:
        self._turn(press, TAP_STEP)

    def glide(self, held: Collection[Press], seconds: float) -> None:
        """A direction that stays down moves the needle, faster and faster."""
        self._held_seconds = {
            press: self._held_seconds.get(press, 0.0) + seconds
            for press in held
            if press.action in TURNS
        }
        least, most = GLIDE_SPEEDS
        for press, since in self._held_seconds.items():
            if (gliding := since - GLIDE_AFTER_SECONDS) > 0:
                self._turn(press, min(most, least + GLIDE_ACCELERATION * gliding) * seconds)

    def hesitates(self, device: Device) -> bool:
        """Once, for an untouched needle: that press was likely meant for the screen before."""
        if (seat := self.seat_of(device)) is None or seat in self._meant:
            return False
        self._meant.add(seat)
        return True

    def lock(self, device: Device) -> Lock | None:
        if (seat := self.seat_of(device)) is None:
            return None
        self._locking.add(seat)
        return Lock(self.model.state.deal.number, seat, self.angle(seat))

    def needles(self) -> dict[int, int]:
        """The angles that this screen may show, by seat."""
        model, state = self.model, self.model.state
        sealed = {needle.seat: needle.angle for needle in state.deal.needles}
        if state.phase in (Phase.REVEAL, Phase.SHOW):
            return sealed
        if state.phase is not Phase.AIM or self.task is Task.PEEK:
            return {}
        if model.shooters:
            return {seat: self.angle(seat) for seat in self.aiming or model.shooters}
        return sealed if state.options.live or not model.has_guide else {}

    @property
    def _waiting(self) -> list[int]:
        unlocked = {needle.seat for needle in self.model.state.deal.needles if not needle.is_locked}
        return [seat for seat in self.model.shooters if seat in unlocked - self._locking]

    def _turn(self, press: Press, by: float) -> None:
        if (seat := self.seat_of(press.device)) is not None:
            self.place(press.device, self.angles[seat] + TURNS[press.action] * by)
