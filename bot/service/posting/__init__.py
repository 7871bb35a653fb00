"""What is owed to a channel: boards, recaps, announcements and removals."""
