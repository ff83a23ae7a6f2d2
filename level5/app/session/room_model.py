"""What the screens read of a room: one frame of it at a time, and what has happened in it."""

from collections.abc import Mapping
from typing import Any

from level5.app.games import view_of
from level5.app.reports import write_desync_report
from level5.app.session.invitations import Invitations
from level5.app.session.keepsakes import Keepsakes
from level5.app.session.room_session import RoomSession
from level5.app.shell import Shell
from level5.party import Game, adjournment, waiting
from level5.party.commands import Rename, Say, Sit, Stand, Wear
from level5.party.room import Line, Match, Person, Room
from level5.party.text import MAX_NAME_LENGTH, plain
from level5.ui.input.controls import SECOND_KEYS, Device
from level5.ui.input.sofa import Sofa
from level5.ui.replay.clip import ClipRecorder
from level5.ui.widgets.notices import ScopedNotices
from netcode import Cue, Desync, Ended, Frame, InvitationState, Sealed, Stranded, UdpSocket, World

DISCONNECTED = "Connection lost. Looking for the room…"
STRANDED = "The host is gone, and no path leads to the other players. Still trying…"
ADJOURNED = "Adjourned. The game resumes when it hears from {}, or ends with no result."

_LINE_SOUNDS = {"said": "chat", "joined": "join", "back": "join", "left": "leave", "away": "leave"}


class RoomModel:
    """The lobby and the match share one, and read the room only through it."""

    def __init__(
        self,
        shell: Shell,
        session: RoomSession,
        frame: Frame[Room],
        udp: UdpSocket | None,
        *,
        is_cpu: bool,
    ) -> None:
        self._session, self.frame, self.is_cpu = session, frame, is_cpu
        self.first_options = self.room.options
        self.invitations = Invitations(session, udp)
        self.games, self.thinker = session.games, session.thinker
        self.is_online, self.starts_at_once = session.is_online, session.starts_at_once
        # What a screen may ask of the peer. Its frames and events come only through `update`.
        self.send, self.hold, self.agent = session.send, session.hold, session.agent
        self.pause, self.remove = session.pause, session.remove
        self.keepsakes = Keepsakes(shell, session.send)
        self.recorder = ClipRecorder()
        self.sofa = Sofa()
        self.sofa.follow(self.seats)
        self.main_device = shell.controls.last_used
        """The one that the main seat's player has been seen to use."""
        self.cues: list[Cue] = []
        """Those that are new in this frame."""
        self.why_ended: str | None = None
        self.new_bests: set[str] = set()
        """The figures that the last match raised."""
        self.shows_network = False
        self.muted: set[int] = set()
        """Every member that a muted person has been. `toggle_mute` changes it."""
        self.unsent_line = ""
        """A line of chat that was begun and put aside, on a screen that has gone."""
        self.notices = ScopedNotices(shell.notices)
        """They end with the room."""
        self._muted_keys: dict[bytes, set[int]] = {}
        self._keeps_seat = True
        self._shell = shell
        self._played: int | None = None
        self._results_kept = 0
        self._is_stranded = False
        self._input_delay = shell.preferences.value.fixed_input_delay

    @property
    def room(self) -> Room:
        return self.frame.sealed.state

    @property
    def member(self) -> int:
        """Between a merge and its new admission this machine is nobody, which no member is."""
        return -1 if self.frame.member is None else self.frame.member

    @property
    def seats(self) -> tuple[int, ...]:
        return self.room.seats_of(self.frame.member)

    @property
    def game(self) -> Game[Any]:
        return self.games[self.room.game]

    @property
    def leads(self) -> bool:
        return self.room.leader == self.frame.member

    @property
    def is_senior(self) -> bool:
        """Whether the invite is this machine's, and it may remove people."""
        return self.room.senior == self.frame.member

    @property
    def is_alone(self) -> bool:
        return len(self.room.people) == 1

    @property
    def is_mid_game(self) -> bool:
        return self._session.is_mid_game

    @property
    def can_keep_seat(self) -> bool:
        return self._keeps_seat and self._session.can_keep_seat

    @property
    def overdue(self) -> list[int]:
        """The seats that this member is offered to go on without."""
        return waiting.overdue(self.room) if waiting.decider(self.room) == self.member else []

    @property
    def chat(self) -> list[Line]:
        return [line for line in self.room.chat if line.member not in self.muted]

    def name_of(self, member: int | None) -> str:
        person = None if member is None else self.room.person(member)
        return person.name if person else "Someone"

    def figures(self, match: Match) -> Mapping[str, int]:
        """What this machine's players have achieved in a match."""
        if not (person := self.room.person(self.member)):
            return {}
        return self.games[match.game].bests(match.state, self.room.attendee(person))

    def say(self, text: str) -> None:
        if text:
            self.send(Say(text))

    def rename(self, seat: int, name: str) -> None:
        """The player's own name is also theirs in the next room."""
        if seat in self.seats and (name := plain(name, MAX_NAME_LENGTH)):
            self.send(Rename(seat, name))
            if not self.room.taken[seat].is_partner and name != self.room.taken[seat].name:
                self._shell.preferences.rename(name)

    def toggle_mute(self, person: Person) -> None:
        if self._muted_keys.pop(person.key, None) is None:
            self._muted_keys[person.key] = set()
        self._follow_mutes()

    def give_seat_up(self) -> None:
        """Then `close` says goodbye even in mid-game, which forfeits."""
        self._keeps_seat = False

    def save_replay(self) -> bool:
        """Return whether there is one."""
        if clip := self.recorder.clip:
            self._shell.audio.play("confirm")
            self._shell.gifs.save(clip, self._shell.comfort)
        return clip is not None

    def next_hat(self, seat: int) -> None:
        """Everyone on a sofa may wear its owner's hats. Only the owner's choice is remembered."""
        if seat == self.sofa.main:
            self._shell.preferences.change(hat=self._shell.hat_after(self._shell.hat))
        else:
            self.send(Wear(seat, self._shell.hat_after(self.room.taken[seat].hat)))

    @property
    def has_hats(self) -> bool:
        return len(self._shell.hats) > 1

    def offer_seat(self, device: Device) -> bool:
        """Outside the lobby a device can only gain a seat, and in a match only a spare one."""
        device = device if device.is_pad else SECOND_KEYS
        is_free = device not in (self.main_device, *self.sofa.claims)
        if is_taken := is_free and bool(self.sofa.spare or not self.room.running):
            self.toggle_seat(device)
        return is_taken

    def toggle_seat(self, device: Device) -> None:
        """Another player here sits down with a pad or with half the keyboard, or gets up again."""
        device = device if device.is_pad else SECOND_KEYS
        if device in self.sofa.claims:
            self.send(Stand(self.sofa.claims[device]))
        elif self.room.is_full and not self.sofa.spare:
            self.notices.tell("All five seats are taken.")
        elif not self.seats or self.sofa.claim(device):
            self.send(Sit())

    def update(self) -> None:
        # Events first: then no cue is newer than the frame that it is shown with.
        events, before = self._session.take_events(), self.room
        self.frame = self._session.frame or self.frame
        self.cues = [event for event in events if isinstance(event, Cue)]
        for event in events:
            match event:
                case Desync():
                    self._report(event)
                case Stranded():
                    self._is_stranded = True
                case Ended():
                    self.why_ended = self._session.explain(event)
        for warning in self._session.take_warnings():
            self._shell.audio.play("error")
            self.notices.warn(warning)
        self._follow_mutes()
        self._follow_seats()
        self._follow_connection()
        self._follow_match()
        self._follow_sealed([event.world for event in events if isinstance(event, Sealed)])
        self._follow_invitations()
        self._sound_chat(before)

    def close(self) -> None:
        self.recorder.stop()
        if self.room.match and self.room.match.number == self._played:
            self._keep_bests(self.room.match)
            self.keepsakes.keep_daily_run(self.room, self.member)
        self._shell.notices.standing = ""
        self.notices.close()
        self._shell.controls.share_keyboard(False)
        self._session.close(keeps_seat=self._keeps_seat and self.why_ended is None)

    def _report(self, desync: Desync) -> None:
        path = write_desync_report(desync)
        where = f" Report: {path}" if path else ""
        self._shell.notices.warn(f"This game fell out of step and has been repaired.{where}")

    def _follow_mutes(self) -> None:
        for person in self.room.people if self._muted_keys else ():
            if person.key in self._muted_keys:
                self._muted_keys[person.key].add(person.member)
        self.muted = set().union(*self._muted_keys.values())

    def _follow_seats(self) -> None:
        self.sofa.follow_pads(self._shell.controls.pads)
        self.sofa.follow(self.seats)
        self._shell.controls.share_keyboard(SECOND_KEYS in self.sofa.claims)
        if self.room.is_full:
            self.sofa.stop_waiting()

    def _follow_connection(self) -> None:
        self._is_stranded &= not self.frame.is_connected
        trouble = STRANDED if self._is_stranded else DISCONNECTED
        self._shell.notices.standing = self._adjournment() if self.frame.is_connected else trouble
        if (wanted := self._shell.preferences.value.fixed_input_delay) != self._input_delay:
            self._input_delay = wanted
            self._session.set_input_delay(wanted)

    def _adjournment(self) -> str:
        match = self.room.running
        names = adjournment.awaited_names(self.room, self.games[match.game]) if match else []
        return ADJOURNED.format(names[0] if len(names) == 1 else "the others") if names else ""

    def _follow_match(self) -> None:
        if not (match := self.room.match):
            return
        if not match.is_over and match.number != self._played:
            self.new_bests.clear()
            self._results_kept = match.results_counted
            self._played = match.number if self.seats and not self.is_cpu else None
        elif match.number == self._played and (
            match.is_over or match.results_counted != self._results_kept
        ):
            self._keep_bests(match)

    def _follow_sealed(self, sealed: list[World[Room]]) -> None:
        for world in sealed:
            self.recorder.record(world)
        if self.cues:
            self.recorder.hear(self.cues, self.game, view_of(self.game.id))
        if not self.is_cpu:
            self.keepsakes.follow(sealed, self.member)
            self.keepsakes.put_on_hat(self.frame.sealed, self.sofa.main)

    def _keep_bests(self, match: Match) -> None:
        self._played = None if match.is_over else match.number
        self._results_kept = match.results_counted
        figures = self.figures(match)
        old = self._shell.bests.value.games.get(match.game, {})
        if raised := {name for name, figure in figures.items() if figure > old.get(name, 0)}:
            self.new_bests |= raised
            self._shell.bests.update(lambda bests: bests.raised(match.game, figures))

    def _follow_invitations(self) -> None:
        for invitation in self.invitations.update(self.frame, self.name_of(self.frame.member)):
            if invitation.state is not InvitationState.JOINED:
                self._shell.audio.play("error")
                if not self._shell.dialogs:  # The dialog would show it itself.
                    news = invitation.state.value if invitation.state else "not found"
                    self.notices.warn(f"Invitation to {invitation.address}: {news}")

    def _sound_chat(self, before: Room) -> None:
        chat = self.room.chat
        is_heard = chat and chat[-1:] != before.chat[-1:] and chat[-1].member not in self.muted
        if is_heard and chat[-1].kind in _LINE_SOUNDS:
            self._shell.audio.play(_LINE_SOUNDS[chat[-1].kind])
