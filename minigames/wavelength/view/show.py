"""All that is on the screen, and how long each part has been there."""

from collections.abc import Hashable

from level5.ui.game_view import Stage
from level5.ui.render import palette
from level5.ui.render.characters import draw_character
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.state import Phase
from minigames.wavelength.view import backdrop, banner, board
from minigames.wavelength.view.card import draw_card
from minigames.wavelength.view.confetti import draw_confetti
from minigames.wavelength.view.dial import Dial
from minigames.wavelength.view.hands import Hands
from minigames.wavelength.view.news import News
from minigames.wavelength.view.page import Page
from minigames.wavelength.view.shelf import Shelf
from minigames.wavelength.view.style import BANNER, BUTTONS_Y, HUB, RADIUS, STAGE, along, share
from minigames.wavelength.view.summary import Summary
from minigames.wavelength.view.table import Table, Task
from minigames.wavelength.view.words import Words, featured, words_for

FADE_IN_SECONDS = 0.3
CONFETTI_A_POINT = 9

_WINGS = 29, STAGE.right - 29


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


class Show:
    def __init__(self, stage: Stage, table: Table) -> None:
        self.hands, self.news = Hands(table), News(stage)
        self._stage, self._dial = stage, Dial()
        self._shelf, self._summary = Shelf(stage, table), Summary(stage.kit.audio, stage.bests)
        self.page = Page(stage, self.hands, self._shelf, self._summary)
        self._words = Words("")
        self._scene_age, self._card_age = _Stopwatch(), _Stopwatch()
        self._words_age, self._score_age = _Stopwatch(), _Stopwatch()

    def update(self, table: Table, secret_target: int | None, seconds: float) -> None:
        hands, state = self.hands, table.state
        self.news.tell(hands.table, table)
        hands.follow(table)
        self._shelf.update(table, seconds)
        self.page.update(seconds)
        self.news.ribbon.update(seconds)
        is_end = hands.task is Task.REVIEW
        if self._scene_age.watch(is_end, seconds):
            self._summary.follow(table)
        self._update_dial(table, secret_target, seconds)
        controls = self._stage.kit.controls
        self._words = self._summary.words(table) if is_end else words_for(hands, controls)
        self._words_age.watch(self._words.headline, seconds)
        self._card_age.watch(state.deal.card, seconds)
        self._score_age.watch(table.is_scored, seconds)

    def draw(self, paint: Painter) -> None:
        table, age = self.hands.table, self._scene_age.seconds
        backdrop.draw_sky(paint)
        if self.hands.task is Task.REVIEW:
            backdrop.draw_console(paint)
            self._summary.draw(paint, table, age)
        else:
            self._draw_round(paint, table)
        board.draw_board(paint, table, self._score_age.seconds)
        if not self._stage.is_online:
            board.draw_legend(paint)
        if not table.seats:
            paint.text("You are watching", HUB[0], BUTTONS_Y + 8, palette.MIST, align="centre")
        self.page.draw(paint)
        if not table.scene.is_calm:
            self._draw_confetti(paint, table)
        banner.draw_top_bar(paint, table.state)
        if table.is_scored:
            banner.draw_popup(paint, self._words, table.state.clock)
        else:
            banner.draw_words(paint, self._words, self._words_age.seconds)
        self.news.ribbon.draw(paint)
        paint.rect(0, 0, WIDTH, HEIGHT, palette.INK, 1 - share(age, FADE_IN_SECONDS))

    def _update_dial(self, table: Table, secret_target: int | None, seconds: float) -> None:
        state, needles = table.state, self.hands.needles()
        is_revealed = state.phase is Phase.SHOW
        may_see = table.has_guide and (self.page.is_peeking or not table.is_shared)
        target = state.rounds[-1].target if is_revealed else secret_target if may_see else None
        by_colour = {table.who(seat).colour: angle for seat, angle in needles.items()}
        self._dial.update(target, by_colour, seconds, is_peek=table.is_shared and not is_revealed)
        self.news.follow_dial(needles, self._dial.is_opening, seconds)

    def _draw_round(self, paint: Painter, table: Table) -> None:
        deal = table.state.deal
        self._dial.draw_face(paint)
        backdrop.draw_console(paint)
        draw_card(paint, deal.card, self._card_age.seconds)
        self._dial.draw_needles(paint)
        shooters = self.hands.aiming or table.shooters or [needle.seat for needle in deal.needles]
        roles = zip(("Guide", "Shooter"), (deal.guide, *shooters), _WINGS, strict=False)
        for role, seat, x in roles:
            if player := table.state.player(seat):
                pose, colour = board.standing(table, player).pose, table.who(seat).colour
                draw_character(paint, colour, x, HUB[1] + 2, pose, scale=2, flip=x > HUB[0])
                paint.text(role, x, HUB[1] + 78, align="centre", outline=palette.INK)

    def _draw_confetti(self, paint: Painter, table: Table) -> None:
        state = table.state
        if table.is_scored and (past := state.rounds[-1]).target is not None:
            pieces = CONFETTI_A_POINT * scores.zone_hit(past, featured(table, past)).points
            draw_confetti(paint, *along(past.target, RADIUS), pieces, self._score_age.seconds)
        elif state.phase is Phase.END and state.is_complete:
            for x in _WINGS:
                draw_confetti(
                    paint, x, BANNER.bottom, 4 * CONFETTI_A_POINT, self._scene_age.seconds
                )
