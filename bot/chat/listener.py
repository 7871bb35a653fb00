"""Sorts the messages of puzzle channels into guesses and chat."""

import discord

from bot.chat.boards import Boards
from bot.chat.feedback import Feedback
from bot.chat.intake import Intake
from bot.chat.reading import submission_in
from bot.chat.runtime import Runtime
from bot.chat.throttle import Throttle
from bot.chat.venues import Venues
from bot.chat.views import verdicts
from bot.service.play import Submission

WORDS_A_MINUTE = 1000  # from one player in one server, however they come


class Listener:
    def __init__(
        self, runtime: Runtime, venues: Venues, intake: Intake, feedback: Feedback, boards: Boards
    ) -> None:
        self._runtime, self._venues, self._intake = runtime, venues, intake
        self._feedback, self._boards = feedback, boards
        self._words = Throttle(WORDS_A_MINUTE, 60)
        self._warnings = Throttle(1, 60)

    def admits(self, submission: Submission) -> bool:
        player = submission.guild_id, submission.user_id
        if self._words.admit(player, self._runtime.clock(), len(submission.words)):
            return True
        self._runtime.metrics.shed.labels("guess").inc()
        return False

    def hear(self, message: discord.Message) -> None:
        venue = message.guild and self._venues.at(message.guild.id, message.created_at)
        if not venue or venue.channel_id != message.channel.id or self._runtime.stopping:
            return
        self._boards.saw_message(venue, message)
        if (submission := submission_in(message, venue)) is None:
            return
        if venue.mode == "hive" and self.admits(submission):
            self._intake.typed(submission)
        elif self._warnings.admit((venue.guild_id, submission.user_id), self._runtime.clock()):
            # In a race the pointer is the same for any such message, so it confirms no answer.
            self._feedback.reply(
                submission, verdicts.too_fast() if venue.mode == "hive" else verdicts.race_pointer()
            )
