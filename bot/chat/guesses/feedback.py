"""Tells a channel what came of its typed guesses, with reactions and replies."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord
from cachetools import TTLCache

from bot.chat import permissions
from bot.chat.guesses.answer_queue import Answer, AnswerQueue
from bot.chat.guesses.remover import Remover
from bot.chat.messages import copies, pointers, text, verdicts
from bot.chat.messages.match import replies as match_replies
from bot.chat.messages.message import Message
from bot.chat.part import Part, Shared
from bot.game.formats.match.match import QUIET_BEFORE_END
from bot.game.sorting import Sort
from bot.game.verdicts import HouseWords, Verdict, shows_answer
from bot.service.play.guess import Guess
from bot.service.play.hiding import ANSWER_SHOWS_FOR, gives_away, quotes_blocked
from bot.service.play.scoring import Outcome

_GATHERED_SHOWS_FOR = timedelta(seconds=10)  # each player has to find their line
_BLOCKED_BY_AUTHOR, _THREAD_ARCHIVED = 90001, 50083


class Feedback(Part):
    def __init__(self, shared: Shared, remover: Remover) -> None:
        super().__init__(shared)
        self._remover = remover
        self._blockers = TTLCache[int, bool](1000, 600)  # user ids; refused requests count toward a ban
        self.queue = AnswerQueue(self._runtime, self._sender, self._send_gathered)
        # Who was pointed to spoiler tags or to Join: by round id, then by user id.
        self._pointed: dict[int, dict[int, bool]] = {}

    def tick(self) -> None:
        self._pointed = {id_: each for id_, each in self._pointed.items() if self._live_rounds.get(id_)}

    def give(self, outcome: Outcome) -> None:
        """Answer a typed guess, and see that any answer in it is hidden."""
        with self._speech.in_server(outcome.guess.guild_id):
            self._give(outcome)

    def _give(self, outcome: Outcome) -> None:
        guess = outcome.guess
        if outcome.round.traits.removes_answers:
            # One who scored before this process first saw them may have been pointed before a restart.
            scored_before = len(outcome.progress.found) > len(outcome.new_words)
            self._pointed.setdefault(guess.round_id, {}).setdefault(guess.user_id, scored_before)
        if outcome.overtaken and (live := self._live_rounds.get(guess.round_id)):
            for find in outcome.overtaken:
                later = replace(guess, channel_id=live.channel_id, source_id=find.source_id or 0)
                self.mark(later, verdicts.EMOJI[Verdict.ALREADY_FOUND])
        if not guess.channel_id:
            return
        if any(each.verdict is Verdict.NOT_PLAYING for each in outcome.judgments):
            self._point_to_join(outcome)
            return
        spoils = gives_away(guess, outcome.round, outcome.house)
        if guess.sort is Sort.REMARK and not shows_answer(guess.words, outcome.round.puzzle, outcome.house):
            return  # it was chat after all
        is_going = spoils and self._remover.is_able(guess, outcome.house)
        if is_going and guess.sort is Sort.REMARK:
            self._replace(outcome)
            return
        if is_going:
            self._remover.expect(guess)
        self._answer(outcome, is_fleeting=is_going)
        if spoils and not (is_going or guess.in_spoilers):
            self._explain_staying(guess, outcome.house)

    def _point_to_join(self, outcome: Outcome) -> None:
        guess, pointed = outcome.guess, self._pointed.setdefault(outcome.round.id, {})
        if guess.sort is Sort.GUESSES and guess.user_id not in pointed and not self._is_ending(guess):
            pointed[guess.user_id] = True
            self.reply(guess, match_replies.not_playing(outcome.round.match_id))

    def _is_ending(self, guess: Guess) -> bool:
        """Whether a match's round is so near its end that its results will need the channel's messages."""
        live = self._live_rounds.get(guess.round_id)
        return bool(live and live.match_id and self._runtime.clock() >= live.closes_at - QUIET_BEFORE_END)

    def _with_letters(self, content: str, guess: Guess) -> str:
        """Each message in an open round of a match ends with its letters, to keep them in sight."""
        live = self._live_rounds.get(guess.round_id)
        if not (live and live.match_id and live.is_open(self._runtime.clock())):
            return content
        return f"{content}\n{text.large_letters(live.tiles)}"

    def mark(self, guess: Guess, emoji: str) -> None:
        """React to a message that is owed no verdict, if the bot may."""
        if guess.user_id not in self._blockers and self._sender.may(
            guess.guild_id, channel_id := guess.channel_id or 0, permissions.TO_REACT
        ):
            react = partial(self._message(guess).add_reaction, emoji)
            self._runtime.spawn(self._sender.deliver(channel_id, react), f"Reacting in channel {channel_id}")

    def _replace(self, outcome: Outcome) -> None:
        """Have a remark copied and removed. Its verdict goes in the copy."""

        def if_refused() -> None:
            with self._speech.in_server(outcome.guess.guild_id):
                self._answer(outcome, is_fleeting=False)
                self.reply(outcome.guess, pointers.stays(pointers.COPY_REFUSED))

        if verdicts.is_single(outcome):
            self._answer(outcome, is_fleeting=True, may_reply=False)
        self._remover.replace(outcome.guess, verdicts.summary(outcome), if_refused)

    def _answer(self, outcome: Outcome, *, is_fleeting: bool, may_reply: bool = True) -> None:
        """React to one word, and reply to several. Where only one of these is possible, do that."""
        guess, scored = outcome.guess, any(each.scored for each in outcome.judgments)
        answer = partial(
            Answer, guess, brief=partial(verdicts.brief, outcome), is_find=scored, is_fleeting=is_fleeting
        )
        may = partial(self._sender.may, guess.guild_id, guess.channel_id or 0)

        def reply() -> None:
            if may_reply:
                summary = Message(verdicts.summary(outcome))
                self.queue.add_reply(answer(partial(self._send_reply, guess, summary, "v", is_fleeting)))

        async def react() -> None:
            try:
                await self._message(guess).add_reaction(verdicts.best_emoji(outcome))
            except discord.HTTPException as error:
                if error.code not in (_BLOCKED_BY_AUTHOR, _THREAD_ARCHIVED):
                    raise
                if error.code == _BLOCKED_BY_AUTHOR:
                    self._blockers[guess.user_id] = True
                reply()

        prefers_reaction = (
            verdicts.is_single(outcome) or self._is_ending(guess) or not may(permissions.TO_REPLY)
        )
        if prefers_reaction and guess.user_id not in self._blockers and may(permissions.TO_REACT):
            self.queue.add_reaction(answer(react))
        else:
            reply()

    def _explain_staying(self, guess: Guess, house: HouseWords) -> None:
        """Say why a message with an answer stays. That the bot may remove none is said once a round."""
        if not self._remover.may_remove_in(guess.guild_id, guess.channel_id or 0):
            if not self._pointed[guess.round_id][guess.user_id]:
                self._pointed[guess.round_id][guess.user_id] = True
                self.reply(guess, pointers.may_not_remove(guess.round_id))
        elif guess.has_attachment:
            self.reply(guess, pointers.stays(pointers.HAS_ATTACHMENT))
        elif quotes_blocked(guess, house):
            self.reply(guess, pointers.stays(pointers.HAS_BLOCKED_WORD))
        elif not copies.fits(guess):
            self.reply(guess, pointers.stays(pointers.TOO_LONG))

    def reply(self, to: Guess, reply: Message) -> None:
        """Send a reply that stays. In a hot channel only its content is shown, in a gathered message."""
        send = partial(self._send_reply, to, reply, "r", False)
        self.queue.add_reply(Answer(to, send, lambda: reply.content or ""))

    async def _send_reply(self, to: Guess, reply: Message, kind: str, is_fleeting: bool) -> None:
        """`kind` is a letter that tells this reply's nonce from that of another to the same message."""
        message = self._message(to)
        reference = message.to_reference(fail_if_not_exists=False)
        reply = replace(reply, content=self._with_letters(reply.content or "", to))
        sent = await message.channel.send(
            **reply.to_send(), reference=reference, nonce=f"{kind}{to.source_id}"
        )
        if is_fleeting:
            self._remover.remove_reply(to, sent.id, ANSWER_SHOWS_FOR)

    async def _send_gathered(self, lines: str, answers: list[Answer]) -> None:
        first = answers[0].guess
        nonce = f"g{first.source_id}{len(lines)}"  # a guess's verdict and a pointer may each start one
        sent = await self._message(first).channel.send(self._with_letters(lines, first), nonce=nonce)
        if any(answer.is_fleeting for answer in answers):
            self._remover.remove_reply(first, sent.id, _GATHERED_SHOWS_FOR)

    def _message(self, guess: Guess) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(guess.channel_id or 0, guild_id=guess.guild_id)
        return channel.get_partial_message(guess.source_id)
