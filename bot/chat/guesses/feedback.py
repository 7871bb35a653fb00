"""Tells a channel what came of its typed guesses, with reactions and replies."""

from datetime import timedelta
from functools import partial

import discord

from bot.chat.guesses.answer_queue import Answer, AnswerQueue
from bot.chat.guesses.live_rounds import LiveRounds
from bot.chat.guesses.remover import Remover
from bot.chat.messages import pointers, verdicts
from bot.chat.messages.message import Message
from bot.chat.sending import Sender
from bot.runtime.tasks import Runtime
from bot.service.removals import ANSWER_SHOWS_FOR, must_go
from bot.service.scoring import Guess, Outcome

_GATHERED_SHOWS_FOR = timedelta(seconds=10)  # each player has to find their line


class Feedback:
    def __init__(
        self,
        client: discord.Client,
        runtime: Runtime,
        live_rounds: LiveRounds,
        sender: Sender,
        remover: Remover,
    ) -> None:
        self._client, self._live_rounds, self._remover = client, live_rounds, remover
        self.queue = AnswerQueue(runtime, sender, self._send_gathered)
        self._pointed: dict[int, dict[int, bool]] = {}  # to spoiler tags; by round id, then by user id

    def tick(self) -> None:
        self.queue.tick()
        self._pointed = {id_: each for id_, each in self._pointed.items() if self._live_rounds.get(id_)}

    def give(self, outcome: Outcome) -> None:
        """React to a single typed word, and reply to several."""
        guess = outcome.guess
        if outcome.round.traits.removes_answers:
            # One who scored before this process first saw them may have been pointed before a restart.
            scored_before = len(outcome.progress.found) > len(outcome.new_words)
            self._pointed.setdefault(guess.round_id, {}).setdefault(guess.user_id, scored_before)
        if not guess.channel_id:
            return
        spoils = must_go(guess.words, outcome.round, outcome.house)
        is_fleeting = spoils and self._remover.is_able(guess)
        if spoils:
            self._remover.expect(guess)
        brief, scored = partial(verdicts.brief, outcome), any(each.scored for each in outcome.judgments)
        if emoji := verdicts.reaction(outcome):
            send = partial(self._message(guess).add_reaction, emoji)
            self.queue.add_reaction(Answer(guess, send, brief, scored, is_fleeting))
        else:
            send = partial(self._send_reply, guess, Message(verdicts.summary(outcome)), "v", is_fleeting)
            self.queue.add_reply(Answer(guess, send, brief, scored, is_fleeting))
        if spoils and not (is_fleeting or guess.in_spoilers or self._pointed[guess.round_id][guess.user_id]):
            self._pointed[guess.round_id][guess.user_id] = True
            self.reply(guess, pointers.to_spoilers(guess.round_id))

    def reply(self, to: Guess, reply: Message, *, scored: bool = False) -> None:
        """Send a reply that stays. In a hot channel only its content is shown, in a gathered message."""
        send = partial(self._send_reply, to, reply, "r", False)
        self.queue.add_reply(Answer(to, send, lambda: reply.content or "", scored))

    async def _send_reply(self, to: Guess, reply: Message, kind: str, is_fleeting: bool) -> None:
        """`kind` is a letter that tells this reply's nonce from that of another to the same message."""
        message = self._message(to)
        reference = message.to_reference(fail_if_not_exists=False)
        sent = await message.channel.send(
            **reply.to_send(), reference=reference, nonce=f"{kind}{to.source_id}"
        )
        if is_fleeting:
            self._remover.remove_reply(to, sent.id, ANSWER_SHOWS_FOR)

    async def _send_gathered(self, text: str, answers: list[Answer]) -> None:
        first = answers[0].guess
        nonce = f"g{first.source_id}{len(text)}"  # a guess's verdict and a pointer may each start one
        sent = await self._message(first).channel.send(text, nonce=nonce)
        if any(answer.is_fleeting for answer in answers):
            self._remover.remove_reply(first, sent.id, _GATHERED_SHOWS_FOR)

    def _message(self, guess: Guess) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(guess.channel_id or 0, guild_id=guess.guild_id)
        return channel.get_partial_message(guess.source_id)
