"""The bot's own privacy policy, and how to reach its host."""

from dataclasses import dataclass

import discord

from bot.chat.messages import text
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed
from bot.translation import mark, tr


@dataclass(frozen=True)
class Host:
    """What players are told of whoever runs the bot."""

    contact: str | None = None
    privacy_url: str | None = None  # without one, the bot's own policy applies
    backups_kept: int = 0  # daily ones that the bot makes itself

    def or_owner_of(self, app: discord.AppInfo | None) -> "Host":
        """With what the developer portal says, in place of what is not set."""
        if app is None:
            return self
        owner = (app.team and app.team.owner) or app.owner
        contact = self.contact or tr("@{name} on Discord", name=owner.name)
        return Host(contact, self.privacy_url or app.privacy_policy_url, self.backups_kept)


class PrivacyButton(Button, action="privacy", label=mark("Privacy policy")):
    pass


def contact_line(host: Host, *, is_markdown: bool = True) -> str:
    contact = host.contact or tr("the owner of this app")
    return tr("To report a problem, contact {host}.", host=text.escaped(contact) if is_markdown else contact)


def button(host: Host) -> Button | discord.ui.Button[discord.ui.View]:
    return (
        discord.ui.Button(label=tr("Privacy policy"), url=host.privacy_url)
        if host.privacy_url
        else PrivacyButton()
    )


def own_policy(host: Host) -> Message:
    backups = tr("Erased data stays in the host's backups until they are deleted.")
    if host.backups_kept:
        backups += " " + tr("I keep my own for {days}.", days=text.day_count(host.backups_kept))
    card = embed(
        tr("🔒 Privacy policy"),
        tr(
            "**What I keep.** Once you play: your Discord id and display name, the words you found and "
            "when, your scores, ratings, streaks, badges, teams and clues, any challenge that you set, and "
            "any reminder's time and zone. A practice's words go 7 days after it ends, a match's after 14, "
            "a challenge after 30, and what you paste for the companion after a day. For a server: its "
            "settings and puzzles, and which refused words were tried, but not by whom."
        ),
        tr(
            "**What I read.** The puzzle channel, its threads, a channel while a match is on in it, and "
            "direct messages to me, to find guesses. I store no chat. My posts, such as a recap or my copy "
            "of a message that hides its answer, stay in the channel until a moderator deletes them."
        ),
        tr(
            "**Who sees it.** A server's members see its names, scores and found words. Nothing is sold, or "
            "shared with anyone but Discord. The web board sets no cookie, and its host sees your IP "
            "address."
        ),
        tr(
            "**Erasing it.** `/my-data` gives you all of it, and erases it. Your past places stay without "
            "your name or id. A server's data goes 30 days after I am removed from it. {backups}",
            backups=backups,
        ),
        contact_line(host),
    )
    return Message(embed=card)
