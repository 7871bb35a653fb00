"""Failures that a test plants in the way of the bot's requests.

Each takes a route, and optionally a `channel` and a predicate `when(call)` to narrow it down. It strikes
`times` requests, or all of them until it is cleared when `times` is None.
"""

import asyncio

from .errors import ApiError
from .waiting import TIMEOUT, until


class Fault:
    """Strikes a request before or after its work is done, with an error or else a connection reset."""

    def __init__(self, *, error=None, after_work=False, channel=None, when=None, times=1):
        self.after_work = after_work
        self.calls = []
        self._error = error
        self._channel = channel
        self._when = when
        self._times = times

    def clear(self):
        self._times = 0

    async def reached(self, timeout=TIMEOUT):
        """The first call that this fault struck."""
        return (await until(lambda: self.calls, timeout, "a request to reach the fault"))[0]

    def matches(self, call):
        return (
            (self._times is None or len(self.calls) < self._times)
            and (self._channel is None or self._channel.id == call.channel_id)
            and (self._when is None or self._when(call))
        )

    async def strike(self):
        raise ApiError(**self._error) if self._error else ConnectionResetError


class Hold(Fault):
    """Keeps requests waiting until they are released or abandoned."""

    def __init__(self, **scope):
        super().__init__(**scope)
        self._carry_on = asyncio.get_running_loop().create_future()

    def release(self):
        """Let the held requests go on, even if the bot that sent them is dead."""
        self._settle(carry_on=True)

    def abandon(self):
        """Reset the held requests' connections. Work that is not yet done never will be."""
        self._settle(carry_on=False)

    def clear(self):
        self.abandon()

    async def strike(self):
        if not await asyncio.shield(self._carry_on):
            raise ConnectionResetError

    def _settle(self, *, carry_on):
        super().clear()
        if not self._carry_on.done():
            self._carry_on.set_result(carry_on)


class Faults:
    def __init__(self, routes):
        self._by_route = {route: [] for route in routes}

    def fail(self, route, status=None, *, code=0, retry_after=0.1, **scope):
        """Answer with an error and do no work. A code alone brings its usual status; neither gives 503."""
        error = {"status": status, "code": code, "retry_after": retry_after}
        return self._plant(route, Fault(error=error, **scope))

    def reset(self, route, **scope):
        """Reset the connection and do no work. aiohttp's client itself repeats a GET, PUT or DELETE once."""
        return self._plant(route, Fault(**scope))

    def lose_response(self, route, status=None, **scope):
        """Do the work, then answer with this status, or reset the connection if there is none."""
        return self._plant(route, Fault(error=status and {"status": status}, after_work=True, **scope))

    def hold(self, route, *, after_work=False, **scope):
        return self._plant(route, Hold(after_work=after_work, **scope))

    def clear(self):
        for faults in self._by_route.values():
            while faults:
                faults.pop().clear()

    def claim(self, call):
        """The oldest fault that strikes this call, if any."""
        for fault in self._by_route[call.route]:
            if fault.matches(call):
                fault.calls.append(call)
                return fault
        return None

    def _plant(self, route, fault):
        self._by_route[route].append(fault)
        return fault
