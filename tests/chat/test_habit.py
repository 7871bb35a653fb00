"""The difficulty on the board, the Guess form, /archive and /remind."""

from bot.engine import Honeycomb, selection
from tests.chat.reading import labels, menus, text_of


async def test_the_board_shows_the_difficulty_and_what_a_hard_day_counts(world):
    server = world.server()
    await server.set_up()
    assert "●●●○○ Medium" in text_of(server.boards[-1])
    assert "counts 10% extra" in text_of(await server.slash(server.ada, "progress"))
    await world.wait(days=4)
    assert "●○○○○ Gentle\n" in text_of(server.boards[-1])


async def test_the_guess_form_shows_the_letters_and_the_players_own_words(race):
    await race.slash(race.ada, "guess", words="darn drawing")
    await race.slash(race.bea, "guess", words="award")
    form = str((await race.ada.click(race.boards[-1], label="Guess")).modal)
    assert "# **[D]** A G I N R W" in form
    assert "darn, **drawing**" in form
    assert "award" not in form


async def test_the_archive_leads_to_a_day_and_back(world, race, monkeypatch):
    ada = race.ada
    await race.slash(ada, "guess", words="darn drawing")
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("c", "aehlot"))
    await world.wait(days=1)
    calendar = await race.slash(ada, "archive")
    assert calendar.ephemeral
    assert "January 2026" in text_of(calendar)
    assert "1: Moving Up" in calendar.message.attachments[0].description
    await world.env.restart_bot(world.new_bot())
    panel = (await ada.select(calendar, ["2026-01-01"], custom_id=menus(calendar)[0].custom_id)).response
    panel = await race.fill_in(ada, panel, "award")
    assert "archive · Thu, Jan 1" in text_of(panel)
    assert "award, darn, **drawing**" in text_of(panel)
    december = (
        await ada.click((await ada.click(panel, label="Archive")).response, label="‹ December")
    ).response
    assert [len(menu.options) for menu in menus(december)] == [16, 15]
    assert labels(december) == ["January ›"]


async def test_a_reminder_comes_once_and_its_button_stops_it(world, race):
    ada = race.ada
    assert "At what time" in text_of(await race.slash(ada, "remind", timezone="Lisbon"))
    assert "20:00" in text_of(await race.slash(ada, "remind", time="8 PM", timezone="Lisbon"))
    await world.wait(hours=20)
    await world.env.restart_bot(world.new_bot())
    await world.wait(minutes=1)
    (reminder,) = ada.user.dm_channel.history()
    assert "is waiting for you" in text_of(reminder)
    assert "stopped" in text_of((await ada.user.click(reminder, label="Stop reminding me")).response)
    await world.wait(days=1)
    assert len(ada.user.dm_channel.history()) == 1
    assert "no reminder" in text_of(await race.slash(ada, "remind", off=True))


async def test_a_reply_of_stop_ends_it_too(race):
    assert "Europe/London" in text_of(await race.slash(race.ada, "remind", time="at 8pm London"))
    await race.ada.user.send_dm("STOP!")
    assert "stopped" in text_of(race.ada.user.dm_channel.history()[-1])
    assert "no reminder" in text_of(await race.slash(race.ada, "remind", time="off"))
