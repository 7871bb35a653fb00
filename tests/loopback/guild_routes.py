"""The routes that describe a server and list its channels and threads."""

from datetime import UTC, datetime
from operator import attrgetter

from .errors import ApiError
from .permissions import Permission
from .size_limits import invalid


class GuildRoutes:
    def __init__(self, world):
        self._world = world

    def get_guild(self, call):
        return self._guild(call).summary()

    def list_channels(self, call):
        return [channel.payload() for channel in self._guild(call).channels]

    def list_active_threads(self, call):
        return {"threads": [thread.payload() for thread in self._guild(call).active_threads], "members": []}

    def list_archived_threads(self, call):
        channel = self._world.visible_channel(call.channel_id)
        if channel.guild is None or channel.parent:
            raise ApiError(50024)
        channel.require(Permission.READ_HISTORY, 50001)
        limit = int(call.params.get("limit", 50))
        if not 2 <= limit <= 100:
            raise invalid("limit must be from 2 to 100")
        threads = [thread for thread in channel.guild.threads if thread.parent is channel and thread.archived]
        if "before" in call.params:
            before = _moment(call.params["before"])
            threads = [thread for thread in threads if thread.archive_changed_at < before]
        threads.sort(key=attrgetter("archive_changed_at"), reverse=True)
        page = [thread.payload() for thread in threads[:limit]]
        return {"threads": page, "members": [], "has_more": len(threads) > limit}

    def _guild(self, call):
        return self._world.joined_guild(int(call.params["guild"]))


def _moment(text):
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise invalid("before must be an ISO 8601 time") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
