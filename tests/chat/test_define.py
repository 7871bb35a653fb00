import re

from bot import dictionary
from bot.engine import wordlists
from bot.service.servers import house_words
from tests.chat.reading import text_of


async def test_define(hive):
    assert "past tense of draw" in text_of(await hive.slash(hive.ada, "define", word=" Drew! "))
    assert "no meaning" in text_of(await hive.slash(hive.ada, "define", word="qzxw"))
    assert "one word" in text_of(await hive.slash(hive.ada, "define", word="@everyone look"))
    await hive.slash(hive.admin, "settings", family=True)
    for word in (min(word for word in wordlists.blocked() if len(word) > 4), "crap"):
        assert text_of(await hive.slash(hive.ada, "define", word=word)) == "I don't define that word here."
    assert "noun" in text_of((await hive.ada.user.slash("define", word="award")).response)


async def test_a_form_is_named_once(hive):
    assert text_of(await hive.slash(hive.ada, "define", word="drew")).count("past tense of draw") == 1


async def test_no_definition_uses_a_word_that_the_server_blocked(hive):
    used = max(re.findall("[a-z]+", dictionary.senses("award")[0].text), key=len)
    assert used in text_of(await hive.slash(hive.ada, "define", word="award"))
    bot = hive.world.env.bot
    await house_words.change(bot.database, hive.guild.id, bot.now(), allow=[], block=[used])
    shown = text_of(await hive.slash(hive.ada, "define", word="award"))
    assert used not in shown
    assert "·" in shown  # the other senses stay
