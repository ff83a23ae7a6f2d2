"""All that is on the screen, and how long each part has been there."""

from collections.abc import Collection, Hashable

from level5.views import (
    HEIGHT,
    WIDTH,
    Action,
    Character,
    GameView,
    Painter,
    Scene,
    Stage,
    palette,
)
from minigames.wavelength.agent import Target
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.state import Phase, State
from minigames.wavelength.rules.timing import SHOW_TICKS
from minigames.wavelength.view import banner, board, scenery
from minigames.wavelength.view.card import draw_card
from minigames.wavelength.view.dial import Dial
from minigames.wavelength.view.feedback import Feedback
from minigames.wavelength.view.input import LocalInput
from minigames.wavelength.view.model import Task, ViewModel
from minigames.wavelength.view.page import Page
from minigames.wavelength.view.scenery import draw_confetti
from minigames.wavelength.view.style import (
    BANNER,
    BUTTONS_Y,
    HUB,
    RADIUS,
    WINGS,
    along,
    share,
)
from minigames.wavelength.view.summary import Summary
from minigames.wavelength.view.words import Words, featured, words_for

FADE_IN_SECONDS = 0.3
CONFETTI_A_POINT = 9


class _Stopwatch:
    """The time since something last changed."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._watched: Hashable = self

    def watch(self, value: Hashable, seconds: float) -> bool:
        """Return whether it has changed."""
        has_changed, self._watched = value != self._watched, value
        self.seconds = 0.0 if has_changed else self.seconds + seconds
        return has_changed


class WavelengthView(GameView[State]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.shows_chat = True
        self._cast: dict[int, Character] = {}
        self._local, self._feedback, self._dial = LocalInput(), Feedback(stage), Dial()
        self._summary = Summary(stage.kit.audio, stage.bests)
        self.page = self._page = Page(stage, self._local, self._summary)
        self._words = Words("")
        self._scene_age, self._card_age = _Stopwatch(), _Stopwatch()
        self._words_age, self._score_age = _Stopwatch(), _Stopwatch()
        stage.kit.audio.music("menu")

    def hold(self, seat: int, actions: Collection[Action]) -> int:
        return self._local.buttons(seat)

    def update(self, scene: Scene[State], seconds: float) -> None:
        self._cast |= scene.characters
        model = ViewModel(scene, self._cast, self.stage.played_seats(scene))
        local, state = self._local, model.state
        self._feedback.tell(model)
        local.follow(model)
        self._page.update(seconds)
        self._feedback.ribbon.update(seconds)
        is_guiding = local.task in (Task.PEEK, Task.WRITE, Task.GUIDE)
        self.acting = [state.deal.guide] if is_guiding else local.aiming
        is_end = local.task is Task.REVIEW
        if self._scene_age.watch(is_end, seconds):
            self._summary.follow(model)
        self._update_dial(model, seconds)
        controls = self.stage.kit.controls
        self._words = (
            self._summary.words(model)
            if is_end
            else words_for(local, controls, can_chat=self.stage.is_online)
        )
        self._words_age.watch(self._words.headline, seconds)
        self._card_age.watch(state.deal.card, seconds)
        self._score_age.watch(model.is_scored, seconds)

    def draw(self, paint: Painter) -> None:
        model, age = self._local.model, self._scene_age.seconds
        scenery.draw_sky(paint)
        if self._local.task is Task.REVIEW:
            scenery.draw_console(paint)
            self._summary.draw(paint, model, age)
        else:
            self._draw_round(paint, model)
        board.draw_board(paint, model, self._score_age.seconds)
        if self.stage.is_online:
            self._page.chat.draw(paint)
        else:
            board.draw_legend(paint)
        if model.is_watching or not model.seats:
            words = "You are watching" + ", and play in the next game" * bool(model.seats)
            paint.text(words, HUB[0], BUTTONS_Y + 8, palette.SILVER, align="centre")
        self._page.draw(paint)
        if not model.scene.is_calm:
            self._draw_confetti(paint, model)
        banner.draw_top_bar(paint, model.state)
        if model.is_scored:
            banner.draw_popup(paint, self._words, model.state.clock)
        else:
            banner.draw_words(paint, self._words, self._words_age.seconds)
        self._feedback.ribbon.draw(paint)
        paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, 1 - share(age, FADE_IN_SECONDS))

    def _update_dial(self, model: ViewModel, seconds: float) -> None:
        state, needles = model.state, self._local.needles()
        is_revealed = state.phase is Phase.SHOW
        may_see = model.has_guide and (self._page.is_peeking or not model.is_shared)
        secret: Target | None = self.stage.agent.report if may_see else None
        known = secret.angle if secret and secret.commitment == state.deal.commitment else None
        target = state.rounds[-1].target if is_revealed else known
        by_colour = {model.who(seat).colour: angle for seat, angle in needles.items()}
        self._dial.update(target, by_colour, seconds, is_peek=model.is_shared and not is_revealed)
        if is_revealed and target is not None:
            self._dial.reveal(target, SHOW_TICKS - state.clock)
        self._feedback.follow_dial(needles, self._dial.is_opening, seconds)

    def _draw_round(self, paint: Painter, model: ViewModel) -> None:
        deal = model.state.deal
        self._dial.draw_face(paint)
        scenery.draw_console(paint)
        draw_card(paint, deal.card, self._card_age.seconds)
        self._dial.draw_needles(paint)
        shooters = self._local.aiming or model.shooters or [needle.seat for needle in deal.needles]
        board.draw_roles(paint, model, shooters)

    def _draw_confetti(self, paint: Painter, model: ViewModel) -> None:
        state = model.state
        if model.is_scored and (past := state.rounds[-1]).target is not None:
            pieces = CONFETTI_A_POINT * scores.zone_hit(past, featured(model, past)).points
            draw_confetti(paint, *along(past.target, RADIUS), pieces, self._score_age.seconds)
        elif state.phase is Phase.END and state.is_complete:
            for x in WINGS:
                draw_confetti(
                    paint, x, BANNER.bottom, 4 * CONFETTI_A_POINT, self._scene_age.seconds
                )
