"""A server's own words."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.feature import Feature, for_admins, managed_guild_id, on, replies, with_language
from bot.chat.messages import house_words as messages
from bot.chat.messages.house_words import AllowButton, WordsPageButton
from bot.chat.messages.message import Message
from bot.languages import LANGUAGES
from bot.service import lists
from bot.service.servers import house_words
from bot.translation import mark, spoken

Typed = app_commands.Range[str, 1, 2000]


class Words(Feature):
    @app_commands.command(description=mark("Allow or block words here, and see what players tried"))
    @app_commands.describe(
        allow=mark("Words that score here as bonus words"),
        block=mark("Words that never score or show here"),
        reset=mark("Words to leave to the built-in list again"),
    )
    @with_language
    @for_admins
    @replies()
    async def words(
        self,
        interaction: Interaction,
        allow: Typed | None = None,
        block: Typed | None = None,
        reset: Typed | None = None,
        language: str | None = None,
    ) -> Message:
        typed = {"allow": allow, "block": block, "reset": reset}
        return await self._change_and_list(interaction, language, typed)

    @on(AllowButton)
    @replies()
    async def allow(self, interaction: Interaction, button: AllowButton) -> Message:
        return await self._change_and_list(interaction, button.language, {"allow": button.word})

    @on(WordsPageButton)
    @replies()
    async def turn_page(self, interaction: Interaction, button: WordsPageButton) -> Message:
        return await self._change_and_list(interaction, button.language, {}, button.page)

    async def _change_and_list(
        self, interaction: Interaction, code: str | None, typed: dict[str, str | None], page: int = 0
    ) -> Message:
        guild_id = managed_guild_id(interaction)
        await lists.load(language := LANGUAGES[code or spoken()])
        changes = {option: house_words.parse(value, language) for option, value in typed.items() if value}
        lead = None
        if changes:
            changed = await house_words.change(
                self.database, guild_id, self.now(), language=language, **changes
            )
            lead = messages.changed(changed)
            for new in changed.queen_bees:
                if line := messages.queen_bee_news(new):
                    self.bot.announcer.announce(new.round_id, line, interaction.id)
        return messages.page_of(await house_words.listing(self.database, guild_id, language), page, lead)
