import pytest
from playwright.sync_api import expect

from tests.support.browsing import make, place, text_in
from tests.support.tables import SOCIETY, amended, table_file

pytestmark = pytest.mark.slow


def test_a_game_from_a_file_is_played_by_its_buttons(serve, visit):
    served = serve(table_file("game: midnight_score\ncharacters: Vesper, Crake"))
    tab = visit(served.address)
    make(tab, "Assist", "Crake", "Vesper")
    expect(
        place(tab, "Crake").locator(".track", has_text="Stress").locator(".marked")
    ).to_have_count(1)
    make(tab, "Action Roll", "Vesper", "Prowess")
    expect(tab.locator(".middle .marked")).to_have_count(
        sum(served.referee["table_tracks"].values())
    )
    assert any(served.referee["table_tracks"].values())
    assert not text_in(tab, ".homebrew")["overprinted"]


def test_house_rules_have_a_board_beside_the_games_own(serve, visit):
    rules = "decks: {news: ['<b>{who}</b> is ruined']}\nmoves: {read: {examples: I read the paper, do: {draw: news}}}"
    tab = visit(serve(amended(SOCIETY, rules)).address)
    make(tab, "Read", "Ashworth")
    expect(tab.locator(".prompt")).to_have_text("<b>Miss Ashworth</b> is ruined.")
    expect(tab.locator(".homebrew .place")).to_have_count(0)
