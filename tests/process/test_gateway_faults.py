"""What a first run on the real Discord may meet."""

from tests.loopback import until
from tests.process.stage import SCORING_REACTIONS, counts, empty_stage
from tests.process.stored import tables_that_mention


async def test_it_plays_when_the_command_sync_is_refused(tmp_path):
    async with empty_stage(tmp_path) as stage:
        stage.discord.enable_activities()
        await stage.start_bot()
        await stage.boards_up()
        await stage.plays()
        assert "50240" in stage.bot.log
        assert "Turn Activities off" in stage.bot.log


async def test_commands_are_synced_for_servers_alone_where_user_installs_are_refused(tmp_path):
    async with empty_stage(tmp_path) as stage:
        stage.discord.faults.fail("sync_commands", 400, code=50035)
        await (await stage.start_bot()).ready()
        await stage.bot.logged("turn on User Install")
        assert stage.discord.commands["solve"]["integration_types"] == [0]


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(stage):
    channel = stage.discord.add_guild(has_bot=False, has_app=True).channel
    for command, options in [("setup", {"channel": channel}), ("puzzle", {}), ("status", {})]:
        answer = await stage.discord.slash(stage.ada, command, channel, admin=True, **options).answer()
        assert "https://discord.com/oauth2/authorize?" in answer.text


async def test_a_kick_between_two_sessions_is_noticed(stage):
    discord, removed = stage.discord, stage.channel.guild
    discord.kick_bot(removed, tell=False)
    discord.gateway.invalidate()
    await until(lambda: stage.bot.log.count("is ready") == 2, 60)
    await stage.pass_time(seconds=1)
    await stage.pass_time(days=31)
    await stage.bot.logged(f"Server {removed.id}: data deleted")
    await stage.quiet()  # one server's data goes at each tick
    assert stage.bot.log.count("data deleted") == 1
    assert counts(stage.other) == (2, 1)
    assert await tables_that_mention(stage.database_url, stage.other.guild.id)


async def test_guesses_typed_in_a_servers_outage_are_read_when_it_is_back(stage):
    with stage.discord.outage(stage.channel.guild):
        await stage.plays(stage.other)
        await stage.pass_time(seconds=1)
        with stage.discord.gateway.delivering(0):
            guess = stage.guess()
    assert await guess.reaction() in SCORING_REACTIONS


async def test_it_goes_on_without_a_withdrawn_intent_whose_flag_is_still_set(stage):
    stage.discord.withdraw_message_content(keep_flag=True)
    await until(lambda: stage.bot.log.count("is ready") == 2, 60)
    reply = stage.discord.say(stage.ada, stage.word(), reply_to=stage.channel.boards[0])
    assert await reply.reaction() in SCORING_REACTIONS
    assert stage.bot.log.count("was withdrawn") == 1
