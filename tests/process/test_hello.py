"""What the bot says when it joins a server."""

from tests.loopback import Permission, until


async def test_it_says_hello_once_where_it_may_write_and_not_to_a_server_that_is_set_up(stage):
    discord = stage.discord
    guild = discord.add_guild(2, has_bot=False)
    closed, general = guild.channels
    discord.deny(closed, Permission.SEND, tell=False)
    for _ in range(2):  # an event can come twice
        discord.invite_bot(guild)
    discord.kick_bot(stage.channel.guild)
    discord.invite_bot(stage.channel.guild)
    await until(lambda: general.posts)
    await stage.quiet()
    greeted = [
        each for each in (closed, general, stage.channel) for post in each.posts if "Hello" in post.text
    ]
    assert greeted == [general]
    assert discord.statuses[403] == 0
