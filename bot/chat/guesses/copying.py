"""Posts the copy of a remark, and reads a channel again for messages that may have changed."""

import zlib
from collections.abc import Collection

import discord

from bot.chat import permissions
from bot.chat.errors import is_refusal
from bot.chat.guesses.live_rounds import LiveRounds
from bot.chat.guesses.reading import guess_in
from bot.chat.messages import copies, pointers
from bot.game.sorting import Sort
from bot.game.verdicts import HouseWords
from bot.service.play.guess import Guess
from bot.service.play.hiding import may_go
from bot.translation import tr

_PAGE = 100


def can_copy(client: discord.Client, guess: Guess) -> bool:
    guild = client.get_guild(guess.guild_id)
    return copies.fits(guess) and not permissions.obstacle(guild, guess.channel_id or 0, permissions.TO_REPLY)


async def post_copy(client: discord.Client, guess: Guess, verdict: str = "") -> bool:
    """Post the copy, as a reply to the remark or to what that replied to. False if Discord refuses it."""
    channel = client.get_partial_messageable(guess.channel_id or 0, guild_id=guess.guild_id)
    replied_to = channel.get_partial_message(guess.replies_to or guess.source_id)
    # An edited remark is copied again, so the nonce tells the texts apart.
    nonce = f"c{guess.source_id}{zlib.crc32(guess.quote.encode()) >> 12:x}"
    try:
        await channel.send(
            copies.copy(guess, verdict),
            nonce=nonce,
            suppress_embeds=True,
            reference=replied_to.to_reference(fail_if_not_exists=False),
        )
    except discord.HTTPException as error:
        if is_refusal(error):
            return False
        raise
    return True


async def review(
    client: discord.Client, live_rounds: LiveRounds, channel: discord.abc.Messageable, ids: Collection[int]
) -> tuple[list[int], list[int]]:
    """Read the earliest of these messages as they now are, and copy those that need it.

    Returns the ids of those that can now be removed, and of those that are gone or must stay.
    """
    try:
        page = [each async for each in channel.history(limit=_PAGE, after=discord.Object(min(ids) - 1))]
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        page = []
    going = [each.id for each in page if each.id in ids and await _can_go(client, live_rounds, each, page)]
    read = [id_ for id_ in ids if len(page) < _PAGE or id_ <= page[-1].id]
    return going, [id_ for id_ in read if id_ not in going]


async def _can_go(
    client: discord.Client, live_rounds: LiveRounds, message: discord.Message, page: list[discord.Message]
) -> bool:
    if message.author == client.user:
        return True
    live = live_rounds.at(message.guild.id if message.guild else 0, message.created_at)
    guess = live and guess_in(message, live)
    if not (live and guess and may_go(guess, HouseWords(language=live.tiles.language))):
        return False
    if guess.sort is Sort.GUESSES:
        return True
    later = (each for each in page if each.id > message.id and each.author == client.user)
    if any(copies.is_copy_of(each.content, guess) for each in later):
        return True
    verdict = tr(pointers.EDITS_DONT_SCORE) if message.edited_at else ""
    return can_copy(client, guess) and await post_copy(client, guess, verdict)
