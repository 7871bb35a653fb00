"""Rate limits. They run on real time, as the bot's waits do. Only the ban applies before a test sets it."""

import time
from datetime import timedelta

from .errors import ApiError

REFUSALS = (401, 403, 429)


class Limit:
    """So many requests for each key, in a window that opens with the first of them."""

    def __init__(self, requests, seconds):
        self.requests = requests
        self._seconds = seconds
        self._windows = {}

    def take(self, key):
        """The requests left, which is negative when over the limit, and the seconds until the reset."""
        now = time.monotonic()
        ends, used = self._windows.get(key, (now, 0))
        if now >= ends:
            ends, used = now + self._seconds, 0
        self._windows[key] = ends, used + 1
        return self.requests - used - 1, ends - now


class RateLimits:
    def __init__(self, routes):
        self._by_route = dict.fromkeys(routes)
        self._global = self._old_edits = None
        self.banned = False
        self.limit_refusals()

    def limit_route(self, route, requests, seconds):
        """Limit a route in each channel. Without a limit, discord.py sends one request at a time."""
        if route not in self._by_route:
            raise ValueError(f"There is no route named {route}")
        self._by_route[route] = Limit(requests, seconds)

    def limit_channels(self):
        """Limit each channel about as Discord does, which publishes no figures.

        Users report those for reactions and new messages. The others are our guesses.
        """
        self.limit_route("react", 1, 0.25)
        self.limit_route("create_message", 5, 5)
        self.limit_route("edit_message", 5, 5)
        self.limit_route("delete_message", 5, 5)
        self.limit_route("bulk_delete", 1, 1)
        self.limit_old_edits(3, 10)

    def limit_globally(self, requests_per_second=50):
        self._global = Limit(requests_per_second, 1)

    def limit_old_edits(self, requests, seconds):
        """Cap each channel's edits of messages over an hour old, with error 30046."""
        self._old_edits = Limit(requests, seconds)

    def limit_refusals(self, answers=10_000, seconds=600):
        """Ban the bot's address, for the rest of the test, at so many answers of 401, 403 or 429."""
        self._refusals = Limit(answers, seconds)

    def count_answer(self, status):
        if status in REFUSALS and self._refusals.take(None)[0] <= 0:
            self.banned = True

    def check_global(self):
        if self._global:
            left, wait = self._global.take(None)
            if left < 0:
                raise ApiError(status=429, text="Global rate limit", retry_after=wait, is_global=True)

    def check_route(self, call, headers):
        if limit := self._by_route[call.route]:
            left, wait = limit.take(call.channel_id)
            headers["X-RateLimit-Bucket"] = call.route
            headers["X-RateLimit-Limit"] = str(limit.requests)
            headers["X-RateLimit-Remaining"] = str(max(0, left))
            # Rounded up, so that a client which waits this long is never early.
            headers["X-RateLimit-Reset-After"] = f"{wait + 0.001:.3f}"
            if left < 0:
                raise ApiError(status=429, text="You are being rate limited.", retry_after=wait)

    def check_edit(self, message, now):
        if self._old_edits and now - message.created_at > timedelta(hours=1):
            left, wait = self._old_edits.take(message.channel.id)
            if left < 0:
                raise ApiError(30046, retry_after=wait)
