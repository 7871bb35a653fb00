"""The real client, commands and database on simcord."""

import gc
from datetime import timedelta

import discord
import pytest
import simcord

from bot.chat.app import create_bot
from bot.chat.client import Options
from bot.chat.errors import DISCORD_ERRORS
from bot.engine import Honeycomb, Wheel, selection
from bot.runtime.tasks import Runtime
from bot.service import lookup
from bot.service.rounds import pruning
from bot.service.services import Services
from bot.service.solvers import companion
from bot.storage.database import Database
from tests.chat.reading import text_of
from tests.schema import migrated_sqlite
from tests.settings import as_tested


class World:
    """simcord's clock starts on Thursday, 2026-01-01, at 00:00 UTC."""

    def __init__(self, database):
        self.database = database
        self.env = simcord.Env(self.new_bot(), settle_timeout=30)

    def new_bot(self, message_content=True, **options):
        services = Services(self.database, Runtime(lambda: self.env.now(), DISCORD_ERRORS))
        return create_bot(services, Options(shard_count=1, message_content=message_content, **options))

    def server(self):
        return Server(self)

    async def wait(self, **duration):
        """Let time pass. Then tick, and delete what a running bot's upkeep would."""
        await self.env.advance_time(timedelta(**duration).total_seconds())
        with self.env._bot_scope():  # or simcord would not wait for the tasks that the tick starts
            self.env.bot.runtime.spawn(self.env.bot.tick(), "The tick")
        await self.env.settle()
        await pruning.prune(self.database, self.env.now())
        await companion.forget_old(self.database, self.env.now())


class Server:
    def __init__(self, world):
        self.world, self.guild = world, world.env.create_guild()
        self.channel = self.guild.create_text_channel("puzzle")
        self.managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.admin = self.guild.add_member(world.env.create_user("admin"), roles=[self.managers])
        self.ada, self.bea = self.join("Ada"), self.join("Bea")

    def join(self, name):
        return self.guild.add_member(self.world.env.create_user(name))

    async def slash(self, member, command, /, **options):
        return (await member.slash(self.channel, command, **options)).response

    async def set_up(self, **options):
        await self.world.env.settle()
        options = as_tested(options)
        options.setdefault("time", str(options.pop("post_time")))
        return await self.slash(self.admin, "setup", channel=self.channel, **options)

    async def say(self, member, content, **options):
        """The message as it stands once the bot has dealt with it."""
        sent = await member.send(self.channel, content, **options)
        return next(message for message in self.channel.history() if message.id == sent.id)

    async def reactions(self, member, content, **options):
        return [reaction.emoji for reaction in (await self.say(member, content, **options)).reactions]

    async def fill_in(self, member, message, words, label="Guess"):
        form = await member.click(message, label=label)
        return (await member.submit_modal(form, {"words": words})).response

    async def puzzle(self):
        return (await lookup.daily(self.world.database, self.guild.id, self.world.env.now())).puzzle

    @property
    def posts(self):
        """What the bot has said in public."""
        return [each for each in self.channel.history() if each.author.bot and not each.flags.ephemeral]

    def titled(self, *words):
        return [each for each in self.posts if each.embeds and any(w in each.embeds[0].title for w in words)]

    @property
    def boards(self):
        return self.titled("Honeycomb", "Word wheel")

    @property
    def recaps(self):
        return [each for each in self.posts if text_of(each).startswith("📖")]

    def private_messages(self, member):
        return [each for each in self.channel.history(viewer=member) if each.flags.ephemeral]


@pytest.fixture
async def world(tmp_path, caplog):
    gc.collect()  # or what an earlier test left behind, such as a canceled connection, would log in this one
    gc.freeze()  # so that the next collection need not walk the word lists again
    database = Database(migrated_sqlite(tmp_path / "pangram.db"))
    world = World(database)
    await world.env.start()
    yield world
    await world.env.shutdown()
    await database.aclose()
    assert not world.env.errors
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def known_puzzles(monkeypatch):
    monkeypatch.setattr(selection, "pick_honeycomb", lambda *_, **__: Honeycomb("d", "aginrw"))
    monkeypatch.setattr(selection, "pick_wheel", lambda *_, **__: Wheel("triangles", "g"))


@pytest.fixture
async def hive(world, known_puzzles):
    """A server playing center D with AGINRW."""
    server = world.server()
    await server.set_up()
    return server


@pytest.fixture
async def race(world, known_puzzles):
    server = world.server()
    await server.set_up(mode="race")
    return server
