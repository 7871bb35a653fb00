"""Commands for whoever hosts the bot: run, demo, doctor, backup and copy."""
