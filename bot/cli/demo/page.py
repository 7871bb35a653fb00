"""Makes simcord's page live, and moves it between a channel and its threads.

The page was made to show one channel, and to change only after an action. So this uses private names of
simcord's, whose version is pinned for that reason.
"""

from collections.abc import Mapping
from typing import Any

from simcord import ChannelHandle
from simcord.preview import Preview


class LivePage:
    def __init__(self, preview: Preview) -> None:
        self._requests_shown = 0
        self._preview, act = preview, preview._action

        async def act_on_latest(page_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
            """simcord would refuse a word that was sent just after a rival's had changed the page."""
            return await act(page_id, {**body, "published_revision": preview._get_page(page_id).revision})

        preview._action = act_on_latest  # type: ignore[method-assign,assignment]

    def show(self, channel: ChannelHandle, *, has_clock: bool) -> None:
        """Show the channel at its latest message, if the bot has done anything or a countdown is running."""
        preview, requests = self._preview, len(self._preview.env.http_requests)
        is_shown = channel is preview.channel and requests == self._requests_shown and not has_clock
        if is_shown or preview._active_action:
            return
        self._requests_shown = requests
        preview.channel, preview.capture_time = channel, preview.env.now()
        for page in list(preview._pages.values()):
            if page.channel_id != channel.id:
                page.channel_id, page.generation = channel.id, page.generation + 1
            page.target_id, page.window_end_id = preview._initial_target(page.viewer, channel.id), None
            preview._publish(page, reason="refresh")
