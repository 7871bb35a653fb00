"""Plays three days on two servers, with a match and a day in Spanish, into tests/storage/dumps/.

Usage: python -m scripts.dump_played. Run it once for each new schema.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from datetime import time, timedelta
from pathlib import Path

from bot.cli.databases import opened
from bot.languages import LANGUAGES
from bot.service.posting import outbox, reminders
from bot.service.rounds import archive
from bot.service.servers import erasing, house_words
from bot.storage import tables
from bot.storage.migrate import migrate, revisions
from tests.service.game import ADA, BEA, CY, Game
from tests.service.match_night import MatchNight

DUMPS = Path(__file__).parents[1] / "tests" / "storage" / "dumps"


async def play(file: Path) -> None:
    async with opened(f"sqlite:///{file}") as database:
        await migrate(database)
        async with database.write() as connection:
            await connection.execute(tables.installation.update().values(secret="not-a-secret"))
        hive, race = Game(database, 1 << 61), Game(database, 1 << 62)
        await hive.set(set_up=True, channel_id=5, size="small", word_limit=10, ping_role_id=7)
        await race.set(
            set_up=True, channel_id=5, size="small", mode="race", puzzle="alternate", spelling="uk",
            zone="Europe/Prague", post_time=time(1),
        )  # fmt: skip
        for game in (hive, race):
            await house_words.change(database, game.guild_id, game.now, allow=["zorp"], block=["darn"])
            for day in range(3):
                await game.wait(days=bool(day))
                puzzle = (await game.live()).round.puzzle
                words = sorted(puzzle.required - puzzle.pangrams)
                await game.guess(ADA, f"{min(puzzle.pangrams)} {words[0]} {puzzle.letters}")
                await game.guess(CY if day == 1 else BEA, " ".join(words[:3]))
        spanish = Game(database, 1 << 60, race.now)
        await spanish.set(set_up=True, channel_id=5, size="small", language="es")
        await house_words.change(database, 1 << 60, race.now, allow=["ñoqui"], language=LANGUAGES["es"])
        await spanish.guess(ADA, min((await spanish.live()).round.puzzle.pangrams))
        night = MatchNight(hive)
        await night.play_out(await night.begin(ADA, BEA, rounds=1), {ADA: 3, BEA: 1})
        await night.plan("Friday 8pm", is_weekly=True)
        await archive.open_day(database, hive.guild_id, ADA, "Ada", hive.now.date() - timedelta(1), hive.now)
        await reminders.set_reminder(database, hive.guild_id, BEA, time(20), None, hive.now)
        await erasing.erase_own(database, CY, hive.guild_id, hive.now)
        # As after a crash: a recap and a board that may or may not have been sent.
        await outbox.claim(database, [race.guild_id], race.now + timedelta(days=1))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play(file := Path(folder, "played.db")))
        with (
            closing(sqlite3.connect(file)) as connection,
            (DUMPS / f"{revisions()[-1]}.sql").open("x") as dump,
        ):
            dump.writelines(f"{line}\n" for line in connection.iterdump())


if __name__ == "__main__":
    main()
