"""What the bot says about matches."""
