"""Discord's error answers."""

STATUS_AND_TEXT = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50003: (403, "Cannot execute action on a DM channel"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50016: (400, "Provided too few or too many messages to delete"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50034: (400, "You can only bulk delete messages that are under 14 days old"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation"),
    60003: (403, "Two factor is required for this operation"),
    90001: (403, "Reaction blocked"),
    160002: (403, "Cannot reply without permission to read message history"),
    160004: (400, "A thread has already been created for this message"),
    200000: (400, "Message was blocked by automatic moderation"),
}


class ApiError(Exception):
    """An error by Discord's code, by HTTP status, or by both."""

    def __init__(self, code=0, *, status=None, text=None, retry_after=0.1, is_global=False):
        usual_status, usual_text = STATUS_AND_TEXT.get(code, (503, "Request failed"))
        super().__init__(text or usual_text)
        self.status = status or usual_status
        self.body = {"code": code, "message": text or usual_text}
        if self.status == 429:
            self.body |= {"retry_after": retry_after, "global": is_global}
