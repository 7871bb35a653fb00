"""Spanish, French and German, as players and admins meet them on simcord."""

import re

import discord
import pytest
from simcord import interactions

from bot.chat.gateway.translator import Translator
from bot.engine import Honeycomb, selection, wordlists
from bot.game.puzzle import Puzzle
from bot.languages import LANGUAGES
from bot.translation import speaking, tr
from tests.chat.reading import labels, menus, text_of
from tests.chat.test_match import Room

translated = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
ENGLISH_WORDS = re.compile(
    r"\b(?:the|your?|with|and|of|is|this|words?|today|puzzles?|left|found)\b", re.IGNORECASE
)
IN_CODE_STYLE = re.compile(r"`[^`]*`|https:\S+|/[a-z-]+|\bpuzzle\b", re.IGNORECASE)
# Those that end what later presses need.
DESTRUCTIVE = re.compile("erase|remove-scores|end-season|give-up|match-leave")


def said(code, english):
    with speaking(code):
        return tr(english)


def with_locales(monkeypatch, **locales):
    """simcord's interactions are always in English."""
    usual = interactions.base_payload

    def base_payload(*args, **kwargs):
        record, payload = usual(*args, **kwargs)
        return record, payload | {name: code for name, code in locales.items() if name in payload}

    monkeypatch.setattr(interactions, "base_payload", base_payload)


def all_text(message):
    options = [f"{each.label} {each.description or ''}" for menu in menus(message) for each in menu.options]
    files = [each.description or "" for each in getattr(message, "message", message).attachments]
    return "\n".join([text_of(message), *filter(None, labels(message)), *options, *files])


def assert_no_english(text):
    assert not ENGLISH_WORDS.search(IN_CODE_STYLE.sub("", text)), text
    assert not re.search(r"\{\w+\}", text), text


async def press_everything(member, message, pressed):
    """Press each kind of button that the message leads to, once, and check what it shows."""
    assert_no_english(all_text(message))
    for row in getattr(message, "message", message).components:
        for button in row.children:
            is_button = isinstance(button, discord.Button) and button.custom_id and not button.disabled
            if not is_button or button.label in pressed or DESTRUCTIVE.search(button.custom_id):
                continue
            pressed.add(button.label)
            result = await member.click(message, custom_id=button.custom_id)
            if result.modal:
                assert len(result.modal["title"]) <= 45
                assert all(len(each.get("label", "")) <= 45 for each in result.modal["components"])
            elif result.response:
                await press_everything(member, result.response, pressed)
                if result.response.id == message.id:
                    return


@pytest.fixture
async def spanish(world, monkeypatch):
    """A server playing center A with CINOÑS."""
    tiles = Honeycomb("a", "cinoñs", LANGUAGES["es"])
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: tiles)
    server = world.server()
    await server.set_up(language="es", mode="together")
    return server


@translated
async def test_two_days_and_a_match_say_nothing_in_english(world, code):
    server, pressed = world.server(), set()
    await server.set_up(language=code, mode="together", puzzle="alternate", announce="all")
    await server.slash(server.admin, "season start", name="Copa", weeks=1, teams="2")
    for _ in range(2):
        puzzle = await server.puzzle()
        assert puzzle.language.code == code
        pangram, words = min(puzzle.pangrams), sorted(puzzle.required - puzzle.pangrams)
        await server.ada.send(server.channel, " ".join(map(puzzle.spelled, words[2:])))
        await server.bea.send(server.channel, f"lol {pangram}")
        assert_no_english(all_text(await server.slash(server.bea, "guess", words=f"{words[0]} zzzz ab")))
        await world.wait(days=1)
    lobby = await server.slash(server.ada, "match", rounds=1, minutes=1, teams=True)
    await server.ada.click(lobby, label=said(code, "Start"))
    for seconds in 20, 65:
        await world.wait(seconds=seconds)
    threads = [post for thread in server.channel.threads for post in thread.history()]
    assert said(code, "🏆 Podium") in "".join(map(text_of, threads))

    for post in [*threads, *reversed(server.posts)]:
        await press_everything(server.ada, post, pressed)
    for command, options in [
        *((name, {}) for name in ("help", "puzzle", "hints", "clue", "stats", "leaderboard", "yesterday")),
        *((name, {}) for name in ("archive", "practice", "my-data", "season show", "remind")),
        ("challenge", {"letters": pangram}),
        ("remind", {"time": "20:00"}), ("define", {"word": "casa"}), ("best", {"top": 1}),
        ("solve", {"letters": "zqxjkwa"}), ("wheel", {"letters": "c?o??e?"}),
        ("pattern", {"pattern": "ka??a"}), ("grid", {"rows": "ca/sa"}),
        ("anagram", {"letters": "roma"}), ("boxed", {"sides": "vrq wue ial dmo"}),
    ]:  # fmt: skip
        await press_everything(server.ada, await server.slash(server.ada, command, **options), pressed)
    for command in "settings", "status", "words", "matches", "setup":
        assert_no_english(all_text(await server.slash(server.admin, command)).replace("English", ""))
    assert len(pressed) > 25


async def test_words_are_typed_with_or_without_accents_and_shown_as_spelled(spanish):
    assert "canción" in text_of(await spanish.slash(spanish.ada, "guess", words="CANCION"))
    assert "✅" in await spanish.reactions(spanish.bea, "Canción")
    assert "✅" in await spanish.reactions(spanish.bea, "caña")
    assert "✅" in await spanish.reactions(spanish.bea, "cana")  # another word
    board = next(post for post in spanish.posts if post.attachments)
    assert board.attachments[0].description.count("Ñ") == 1


async def test_a_german_umlaut_can_be_typed_as_two_letters(world, monkeypatch):
    tiles = Honeycomb("e", "ghlnrü", LANGUAGES["de"])
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: tiles)
    server = world.server()
    await server.set_up(language="de", mode="together")
    assert "✅" in await server.reactions(server.ada, "huegel")
    assert "Hügel" in text_of(await server.slash(server.bea, "guess", words="HUEGEL"))
    assert "✅" not in await server.reactions(server.admin, "hugel")


async def test_a_foreign_word_never_gets_an_english_meaning(spanish):
    shown = await spanish.slash(spanish.ada, "define", word="casino")
    assert "gambling" not in text_of(shown)
    assert shown.message.components[0].children[0].url == "https://es.wiktionary.org/wiki/casino"


async def test_a_change_applies_from_the_next_puzzle_and_streaks_carry_on(world, monkeypatch):
    def pick(*_, language, **__):
        return Honeycomb("d", {"en": "aginrw", "fr": "aeinrt"}[language.code], language)

    monkeypatch.setattr(selection, "pick_honeycomb", pick)
    server = world.server()
    await server.set_up(mode="together")
    await server.slash(server.admin, "words", block="table")
    assert (
        said("fr", "Saved: {changed}.").split()[0]
        in (await server.slash(server.admin, "settings", language="fr")).content
    )
    for code in "en", "fr":
        puzzle = await server.puzzle()
        assert puzzle.language.code == code
        assert "🌟" in text_of(await server.slash(server.ada, "guess", words=min(puzzle.pangrams)))
        await world.wait(days=code == "en")
    assert "2 jours" in " ".join(text_of(await server.slash(server.ada, "stats")).split())
    assert "**table**" in text_of(await server.slash(server.ada, "pattern", pattern="tab?e"))
    assert "table" not in text_of(await server.slash(server.ada, "pattern", pattern="tab?e", language="en"))


async def test_a_server_keeps_its_language_through_a_restart(spanish):
    await spanish.world.env.restart_bot(spanish.world.new_bot())
    await spanish.world.wait(days=1)
    assert said("es", "Guess") in labels(spanish.posts[-1])


async def test_the_setup_card_starts_from_the_servers_locale(world, monkeypatch):
    with_locales(monkeypatch, locale="fr", guild_locale="de")
    server = world.server()
    await world.env.settle()
    card = await server.slash(server.admin, "setup")
    assert labels(card)[:2] == [said("de", "Start"), "🌐 Deutsch"]


async def test_the_setup_card_can_start_in_another_language(world):
    server = world.server()
    await world.env.settle()
    card = await server.slash(server.admin, "setup")
    card = (await server.admin.click(card, label="🌐 English")).response
    for name, value in ("language", "fr"), ("zone", "Europe/Berlin"):
        card = (await server.admin.select(card, [value], custom_id=f"pangram:setup-choice:{name}")).response
    await server.admin.click(card, label=said("fr", "Start"))
    assert (await server.puzzle()).language is LANGUAGES["fr"]


async def test_a_server_hears_its_own_language_and_a_direct_message_the_players(spanish, monkeypatch):
    with_locales(monkeypatch, locale="fr")
    assert said("es", "More") in labels(await spanish.slash(spanish.ada, "help"))
    practice = (await spanish.ada.user.slash("practice")).response
    assert said("fr", "Guess") in labels(practice)


async def test_discord_gets_every_description_in_every_language(world):
    def texts(option):
        yield option.get("description"), option.get("description_localizations", {})
        yield None, option.get("name_localizations", {}) if "value" in option else {}
        for each in [*option.get("options", ()), *option.get("choices", ())]:
            yield from texts(each)

    def longest_size(option):
        """Discord counts each text's longest translation."""
        own = (
            max(map(len, [option.get(field, ""), *option.get(f"{field}_localizations", {}).values()]))
            for field in ("name", "description")
        )
        inner = [*option.get("options", ()), *option.get("choices", ())]
        return sum(own) + len(str(option.get("value", ""))) + sum(map(longest_size, inner))

    tree, translator = world.env.bot.tree, Translator()
    for command in tree.get_commands():
        payload = await command.get_translated_payload(tree, translator)
        assert not payload.get("name_localizations")
        assert longest_size(payload) <= 8000
        for english, by_locale in texts(payload):
            assert not english or {"de", "fr", "es-ES", "es-419"} <= by_locale.keys(), english
            assert [text for text in by_locale.values() if len(text) > 100] == []


async def test_another_language_gets_around_no_block(world, known_puzzles):
    server, slur = world.server(), max(wordlists.blocked(), key=len)
    await server.set_up()
    await server.slash(server.admin, "words", block="moist")
    await server.slash(server.admin, "words", block="kaese", language="de")
    for word, language in (slur, "es"), ("moist", "fr"), ("Käse", "de"), ("kaese", "de"):
        assert (
            "don't define" in (await server.slash(server.ada, "define", word=word, language=language)).content
        )
    assert "Hügel" in (await server.slash(server.ada, "define", word="huegel", language="de")).content
    assert "péché" in (await server.slash(server.ada, "define", word="péché", language="fr")).content


async def test_a_match_is_played_in_a_language_other_than_the_servers(world):
    server = world.server()
    await server.set_up(language="fr")
    lobby = await server.slash(server.ada, "match", rounds=1, minutes=1, language="de", puzzle="honeycomb")
    await server.bea.click(lobby, label=said("fr", "Join"))
    await server.ada.click(lobby, label=said("fr", "Start"))
    await world.wait(seconds=10)
    room = Room(server, server.channel.threads[0])
    center, *outer = re.findall(r"\b[A-ZÄÖÜ]\b", room.card.attachments[0].description)
    puzzle = Puzzle.of(Honeycomb(center, "".join(outer), LANGUAGES["de"]), "us")
    panel = await room.slash(server.ada, "guess", words="zzzz")
    assert all("· Deutsch" in text_of(each) for each in (*room.posts, panel))
    pangram = puzzle.spelled(min(puzzle.pangrams))
    assert [await room.say(each, pangram) for each in (server.bea, server.ada)] == [["🌟"], ["🔁"]]
    await world.wait(seconds=60)
    assert said("fr", "🏆 Podium") in room.text
    assert_no_english("\n".join(map(all_text, room.posts)))


async def test_a_challenge_is_played_in_a_language_other_than_the_servers(spanish):
    preview = await spanish.slash(spanish.ada, "challenge", letters="Gruebeln", language="de")
    await spanish.ada.click(preview, label=said("es", "Post"))
    board = spanish.posts[-1]
    assert "Ü" in board.attachments[0].description
    panel = (await spanish.bea.click(board, label=said("es", "Play in private"))).response
    assert "grübeln +14" in text_of(
        await spanish.fill_in(spanish.bea, panel, "gruebeln", said("es", "Guess"))
    )
    await spanish.world.wait(days=1, minutes=1)
    assert_no_english("\n".join(map(all_text, spanish.posts)))


async def test_a_reminder_names_its_place_in_the_servers_language(spanish):
    shown = await spanish.slash(spanish.ada, "remind", time="20:00", timezone="Geneva, Switzerland")
    assert "Ginebra" in shown.content


async def test_a_reply_to_a_reminder_is_answered_in_its_language_after_a_restart(spanish):
    await spanish.slash(spanish.ada, "remind", time="20:00")
    await spanish.world.env.restart_bot(spanish.world.new_bot())
    await spanish.ada.user.send_dm("Para")
    assert said("es", "🔕 I've stopped that reminder.") in text_of(spanish.ada.user.dm_channel.history()[-1])


async def test_each_language_is_offered_under_its_own_name(spanish):
    card = (
        await spanish.admin.click(await spanish.slash(spanish.admin, "setup"), label="🌐 Español")
    ).response
    offered = {each.label: each.default for each in menus(card)[-1].options}
    assert offered == {each.name: each.code == "es" for each in LANGUAGES.values()}


async def test_a_grids_word_can_have_its_umlaut_as_two_letters(spanish):
    shown = await spanish.slash(spanish.ada, "grid", rows="GR ÜN", word="gruen", language="de")
    assert "grün" in text_of(shown)
