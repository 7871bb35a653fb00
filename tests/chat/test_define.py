from bot.engine import wordlists
from tests.chat.reading import text_of


async def test_define(hive):
    assert "past tense of draw" in text_of(await hive.slash(hive.ada, "define", word=" Drew! "))
    assert "no meaning" in text_of(await hive.slash(hive.ada, "define", word="qzxw"))
    assert "one word" in text_of(await hive.slash(hive.ada, "define", word="@everyone look"))
    await hive.slash(hive.admin, "settings", family=True)
    for word in (min(word for word in wordlists.blocked() if len(word) > 4), "crap"):
        assert text_of(await hive.slash(hive.ada, "define", word=word)) == "I don't define that word here."
    assert "noun" in text_of((await hive.ada.user.slash("define", word="award")).response)
