"""gallery.toml and daily.toml."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from level5.storage.daily import DailyBests, DailyRun, open_daily_bests
from level5.storage.gallery import TROPHIES_KEPT, Gallery, KeptTrophy, open_gallery

DAY = date(2030, 1, 2)
FOE = "Grumbol the Rude/walker/aimed+ring/horns/fist/0/1/2/3/1/100/95/110"
WON = KeptTrophy("level5", "Grumbol the Rude", {"foe": FOE}, DAY, ("Zoë",), "bull", "A walker")
FORMAT_1 = f"""version = 1
hats = ["bull"]

[[trophies]]
game = "level5"
name = "Grumbol the Rude"
day = "2030-01-02"
team = ["Zoë"]
hat = "bull"
note = "A walker"
wins = 1

[trophies.options]
foe = "{FOE}"
"""


@pytest.mark.parametrize(
    "data",
    [
        FORMAT_1.encode(),
        FORMAT_1.replace("\n", "\r\n").encode("utf-16"),
        FORMAT_1.replace('"2030-01-02"', "2030-01-02").encode("utf-8-sig"),
    ],
    ids=["as saved", "from Notepad", "with a bare date"],
)
def test_a_gallery_of_format_1_opens_whole(home, data):
    home.mkdir()
    (home / "gallery.toml").write_bytes(data)
    assert open_gallery().value == Gallery(("bull",), (WON,))


def test_a_second_win_is_counted_and_the_first_keeps_its_day_and_team():
    again = replace(WON, day=DAY + timedelta(9), team=("Bo",))
    assert Gallery().with_win(WON).with_win(again) == Gallery(("bull",), (replace(WON, wins=2),))


def test_a_full_gallery_can_still_be_read_and_keeps_the_oldest_hat():
    crowd = replace(WON, team=("\U0001f600" * 16,) * 5, hat="")
    others = tuple(replace(crowd, options={"foe": FOE, "seed": str(n)}) for n in range(500))
    full = Gallery(("bull",), (*others[1:], WON))
    open_gallery().update(lambda _: full.with_win(others[0]))
    stored = open_gallery().value
    assert (len(stored.trophies), stored.hats) == (TROPHIES_KEPT, ("bull",))
    assert WON not in stored.trophies


def test_a_days_best_is_only_ever_raised_and_each_day_has_its_own(home):
    run = DailyRun("level5", "party", DAY, 4, "four")
    better, tomorrow = replace(run, figure=5), replace(run, day=DAY + timedelta(1), figure=1)
    for each in (run, better, replace(run, figure=2), tomorrow):
        open_daily_bests().update(lambda bests, each=each: bests.raised(each))
    assert open_daily_bests().value == DailyBests((tomorrow, better))
    assert (home / "daily.toml").read_text().startswith("version = 1\n")


def test_a_slip_in_one_trophy_is_placed_and_the_file_is_kept(home):
    home.mkdir()
    second = FORMAT_1[FORMAT_1.index("[[") :].replace("2030-01-02", "2.1.2030")
    (home / "gallery.toml").write_text(FORMAT_1 + second, encoding="utf-8")
    [warning] = open_gallery().take_warnings()
    assert "line 15, trophies[1].day" in warning
    assert (home / "gallery.toml.damaged-1").exists()
