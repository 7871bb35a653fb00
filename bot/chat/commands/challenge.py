"""A member's challenge: its preview, and posting it."""

from discord import app_commands

from bot.chat import permissions
from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, guild_id, in_servers, on, replies, with_language
from bot.chat.messages import challenge
from bot.chat.messages.challenge import PostChallengeButton
from bot.chat.messages.message import Message
from bot.errors import InputError
from bot.game.kinds import KINDS, KindName
from bot.languages import LANGUAGES
from bot.service.rounds import challenges
from bot.storage import boards
from bot.translation import mark, tr


class Challenge(Feature):
    @app_commands.command(description=mark("Set a puzzle for this server to play for 24 hours"))
    @app_commands.describe(
        letters=mark("A pangram, or the letters: 7 for a honeycomb, 9 for a wheel"),
        center=mark("The letter that every word must use; by default the first"),
        puzzle=mark("A honeycomb, or a word wheel"),
    )
    @with_language
    @in_servers
    @replies()
    async def challenge(
        self,
        interaction: Interaction,
        letters: app_commands.Range[str, 1, 100],
        center: app_commands.Range[str, 1, 10] | None = None,
        puzzle: KindName | None = None,
        language: str | None = None,
    ) -> Message:
        server_id, user_id = guild_id(interaction), interaction.user.id
        preview = await challenges.preview(
            self.database,
            server_id,
            user_id,
            self.now(),
            letters,
            center,
            KINDS[puzzle] if puzzle else None,
            LANGUAGES.get(language or ""),
        )
        guild, channel_id = self.bot.get_guild(server_id), preview.server.channel_id
        if problem := permissions.obstacle(guild, channel_id, permissions.TO_POST):
            raise InputError(tr("I can't post a challenge just now. {problem}", problem=problem))
        return challenge.preview(preview)

    @on(PostChallengeButton)
    @replies()
    async def post(self, interaction: Interaction, button: PostChallengeButton) -> Message:
        server_id, user = guild_id(interaction), interaction.user
        round_ = await challenges.post(
            self.database,
            server_id,
            user.id,
            user.display_name,
            KINDS[button.kind].tiles(button.center, button.outer, LANGUAGES[button.language]),
            self.now(),
        )
        await self.bot.poster.serve_now(server_id)
        return challenge.posted(round_, await self.database.ask(boards.get, round_.id))
