"""What the bot says: plain values in, messages out, always within Discord's limits."""
