"""What the bot posts unasked: boards, recaps and announcements."""
