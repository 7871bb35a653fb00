"""The schema as the latest migration leaves it."""

from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from bot.game.kinds import KINDS, kind_of
from bot.game.kinds.kind import Tiles
from bot.game.settings import DEFAULTS, SETTINGS, Type
from bot.languages import ENGLISH, LANGUAGES

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class Moment(sa.TypeDecorator[datetime]):
    """An instant as Unix milliseconds, Discord's precision. SQLite has no zone-aware type."""

    impl = sa.BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MILLISECOND

    def process_result_value(self, value: int | None, dialect: sa.Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MILLISECOND


class TilesText(sa.TypeDecorator[Tiles]):
    """Tiles as their kind, center, outer letters and language: "wheel g aeilnrst es". It may lack an `en`."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Tiles | None, dialect: sa.Dialect) -> str | None:
        if value is None:
            return None
        return f"{kind_of(value).name} {value.center} {value.outer} {value.language.code}"

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Tiles | None:
        if value is None:
            return None
        kind, center, outer, code, *_ = *value.split(), ENGLISH.code
        return KINDS[kind].tiles(center, outer, LANGUAGES[code])


_SETTING_COLUMNS: dict[Type, type[sa.types.TypeEngine[Any]]] = {
    Type.CHANNEL: sa.BigInteger, Type.ROLE: sa.BigInteger, Type.TIME: sa.Time, Type.ZONE: sa.Text,
    Type.CHOICE: sa.Text, Type.SWITCH: sa.Boolean, Type.NUMBER: sa.Integer, Type.LETTERS: TilesText,
}  # fmt: skip

# SQLite numbers rows only in a column of exactly this type.
Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")

metadata = sa.MetaData()


def _guild_id(*, primary_key: bool = False) -> sa.Column[int]:
    parent = sa.ForeignKey("servers.guild_id", ondelete="CASCADE")
    return sa.Column("guild_id", sa.BigInteger, parent, primary_key=primary_key, nullable=False)


def _round_id(*, primary_key: bool = False) -> sa.Column[int]:
    parent = sa.ForeignKey("rounds.id", ondelete="CASCADE")
    return sa.Column("round_id", sa.BigInteger, parent, primary_key=primary_key, nullable=False)


def _user_id() -> sa.Column[int]:
    return sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def _zeros(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False, server_default="0") for name in names]


installation = sa.Table(
    "installation",
    metadata,
    sa.Column("secret", sa.Text, primary_key=True),
)

servers = sa.Table(
    "servers",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    *(
        sa.Column(name, _SETTING_COLUMNS[setting.type], nullable=getattr(DEFAULTS, name) is None)
        for name, setting in SETTINGS.items()
    ),
    sa.Column("last_day", sa.Date),
    sa.Column("due_at", Moment, index=True),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("problem", sa.Text),
    sa.Column("left_at", Moment, index=True),
    sa.Column("crowned_through", sa.Date),
    _flag("ping_role_confirmed"),
    _flag("champion_role_confirmed"),
    sa.Column("role_check_at", Moment, index=True),
    _flag("has_season"),
    sa.Column("points_crowned_through", sa.Date),
)

# A replay shares its daily's row. A puzzle goes with the last round that plays it.
puzzles = sa.Table(
    "puzzles",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("center", sa.Text, nullable=False),
    sa.Column("outer_letters", sa.Text, nullable=False),
    sa.Column("chosen_by", sa.Text, nullable=False),
    sa.Column("total", sa.Integer, nullable=False),  # the required words' points
    sa.Column("required", sa.Text, nullable=False),  # words, separated by spaces
    sa.Column("bonus", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False, server_default="en"),
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, sa.ForeignKey("servers.guild_id", ondelete="CASCADE")),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("day", sa.Date),  # among a server's rounds, only the scheduled ones have one
    sa.Column("mode", sa.Text, nullable=False),
    sa.Column("word_limit", sa.Integer, nullable=False),
    sa.Column("opens_at", Moment, nullable=False),
    sa.Column("closes_at", Moment, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("server_rank", sa.Integer, nullable=False),  # a hive's rank, or the shared meter's
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column(
        "puzzle_id", sa.BigInteger, sa.ForeignKey("puzzles.id", name="its_puzzle"), nullable=False, index=True
    ),
    sa.Column("purpose", sa.Text, nullable=False, server_default="daily"),  # its format
    sa.Column("bonus_rule", sa.Text, nullable=False, server_default="points"),
    sa.Column("owner_id", sa.BigInteger),
    sa.Column("started_in", sa.BigInteger),
    sa.Column("setter_id", sa.BigInteger, index=True),
    sa.Column("size", sa.Text, nullable=False, server_default="classic"),
    _flag("clues_cost"),
    *_zeros("turnout", "allowance"),
    sa.Column("match_id", sa.BigInteger, index=True),
    sa.UniqueConstraint("guild_id", "day", name="one_round_a_day"),
    sa.CheckConstraint("(guild_id IS NULL) <> (owner_id IS NULL)", name="a_server_or_a_player"),
    sa.Index("ix_rounds_closing", "guild_id", "closes_at"),
    sa.Index("ix_rounds_timer", "closed", "guild_id", "closes_at"),
    sa.Index("ix_rounds_owner", "owner_id", "closes_at"),
    sqlite_autoincrement=True,  # buttons name rounds, so an id is never used twice
)

# The puzzles that fill a server's archive for the month before its first daily.
starters = sa.Table(
    "starters",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("tiles", TilesText, nullable=False),
)

# Apart from `rounds`, so that wiping names rewrites only small tables. An erased setter has no row.
setters = sa.Table(
    "setters", metadata, _round_id(primary_key=True), sa.Column("name", sa.Text, nullable=False)
)

# The message that shows a server's round, and how far its channel has been read.
boards = sa.Table(
    "boards",
    metadata,
    _round_id(primary_key=True),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("placed_at", Moment, nullable=False, index=True),
    sa.Column("message_id", sa.BigInteger),
    sa.Column("posted", sa.Boolean, nullable=False),
    *_counts("shown_version", "extra_posts"),
    sa.Column("final", sa.Boolean, nullable=False, index=True),
    sa.Column("read_through", sa.BigInteger, nullable=False),
)

# Messages that show an answer, and are still to be removed from their channel.
removals = sa.Table(
    "removals",
    metadata,
    sa.Column("message_id", sa.BigInteger, primary_key=True, autoincrement=False),
    _guild_id(),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("due_at", Moment, nullable=False, index=True),
)

# Messages that are owed to a channel. A row goes once Discord is known to have the message.
posts = sa.Table(
    "posts",
    metadata,
    sa.Column("nonce", sa.Text, primary_key=True),
    _guild_id(),
    _round_id(),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("tried_at", Moment),
    sa.Column("claimed_until", Moment),
    sa.UniqueConstraint("round_id", "kind", name="one_post_of_a_kind"),
    sa.Index("ix_posts_guild_id", "guild_id"),
)

finds = sa.Table(
    "finds",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    _round_id(),
    sa.Column("team_id", sa.BigInteger, nullable=False),
    sa.Column("word", sa.Text, nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("user_id", sa.BigInteger),
    sa.Column("source_id", sa.BigInteger),
    _flag("revealed"),
    sa.UniqueConstraint("round_id", "team_id", "word", name="one_finder"),
)

# Sums up `finds` by word where a server's players each have their own, so that recaps never scan it.
found_words = sa.Table(
    "found_words",
    metadata,
    _round_id(primary_key=True),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("finders", sa.Integer, nullable=False),
    sa.Column("first_finder_id", sa.BigInteger),
)

# How many of a word's three clues a player has had.
clues = sa.Table(
    "clues",
    metadata,
    _round_id(primary_key=True),
    _user_id(),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("step", sa.Integer, nullable=False),
    sa.Index("ix_clues_user_id", "user_id"),
)

# Players who score no more in a round, since Show all gave them its answers.
assists = sa.Table(
    "assists", metadata, _round_id(primary_key=True), _user_id(), sa.Index("ix_assists_user_id", "user_id")
)

# `results` sums up `finds` by round and player, and `players` by server, so that leaderboards never scan it.
results = sa.Table(
    "results",
    metadata,
    _round_id(primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    # These two are set only if the round counts for the server's tables.
    sa.Column("guild_id", sa.BigInteger, sa.ForeignKey("servers.guild_id", ondelete="CASCADE")),
    sa.Column("day", sa.Date),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("words", sa.Integer, nullable=False),
    sa.Column("pangrams", sa.Integer, nullable=False),
    sa.Column("rank", sa.Integer, nullable=False),
    sa.Column("best_word", sa.Text, nullable=False),
    sa.Column("best_points", sa.Integer, nullable=False),
    *_zeros("bonus_words", "clues"),  # those that only break ties
    *_zeros("share"),
    sa.Column("par", sa.Integer),
    sa.Index("ix_results_guild_id", "guild_id"),
    # All that a period needs.
    sa.Index(
        "ix_results_player",
        "user_id",
        "guild_id",
        "day",
        "share",
        "par",
        "points",
        "pangrams",
        "clues",
        "bonus_words",
    ),
    sa.Index("ix_results_winner", "round_id", "points"),
)

players = sa.Table(
    "players",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("words", sa.Integer, nullable=False),
    sa.Column("pangrams", sa.Integer, nullable=False),
    sa.Column("last_round", sa.Integer, nullable=False),
    sa.Column("streak", sa.Integer, nullable=False),  # as of last_round
    sa.Column("best_streak", sa.Integer, nullable=False),
    *_zeros("bonus_words", "clues"),
    sa.Column("badges_through", sa.Date),  # their dailies up to this day have been checked for badges
)

# Sums up `results` by period. A row is made at a player's first find, or when they are drawn into a division.
period_results = sa.Table(
    "period_results",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("period", sa.Text, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    *_zeros("division", "score", "above_par", "points", "pangrams", "clues", "bonus_words"),
)

seasons = sa.Table(
    "seasons",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("weeks", sa.Integer, nullable=False),
    sa.Column("teams", sa.Text, nullable=False),  # one on each line
    sa.Column("team_scores", sa.Text, nullable=False),  # a digit for each week
    sa.Column("first_day", sa.Date, nullable=False),
    sa.Column("last_day", sa.Date),
    _flag("celebrated"),
)

team_members = sa.Table(
    "team_members",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("season", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    sa.Column("team", sa.Integer, nullable=False),
)

badges = sa.Table(
    "badges",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    sa.Column("badge", sa.Text, primary_key=True),
    _flag("told"),
)

# A match outlasts its rounds, which are pruned.
matches = sa.Table(
    "matches",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    _guild_id(),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("thread_id", sa.BigInteger, nullable=False),  # or 0
    _flag("needs_thread"),
    *_counts("rounds", "minutes"),
    sa.Column("mode", sa.Text, nullable=False),
    _flag("teams"),
    sa.Column("puzzle", sa.Text, nullable=False),
    sa.Column("planned_for", sa.DateTime),
    _flag("is_weekly"),
    sa.Column("stage", sa.Text, nullable=False),
    sa.Column("ending", sa.Text),
    *_counts("number", "step", "version"),
    sa.Column("due_at", Moment, index=True),
    sa.Column("post_at", Moment),
    sa.Column("card_channel_id", sa.BigInteger),
    sa.Column("card_message_id", sa.BigInteger),
    sa.Column("card_is_short", sa.Boolean),
    sa.Column("language", sa.Text),  # of its puzzles, if not the server's
    sa.Index("ix_matches_guild_id", "guild_id", "stage"),
    sqlite_autoincrement=True,  # buttons name matches too
)


def _skill() -> list[sa.Column[Any]]:
    return [*_counts("rating"), sa.Column("sigma", sa.Double, nullable=False), *_counts("matches")]


# A player in a match, with their skill before it and, once it is over, their result.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("match_id", sa.BigInteger, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    _guild_id(),
    sa.Column("joined_at", Moment, nullable=False),
    _flag("is_host"),
    *_counts("first_round"),
    sa.Column("side", sa.Integer),
    *_skill(),
    sa.Column("points", sa.Integer),
    sa.Column("change", sa.Integer),
    _flag("has_won"),
    sa.Index("ix_seats_player", "user_id", "guild_id"),
    sa.Index("ix_seats_guild_id", "guild_id"),
)

# The name and the present skill of each who has joined a match in a server.
ratings = sa.Table(
    "ratings",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    sa.Column("name", sa.Text, nullable=False),
    *_skill(),
)

reminders = sa.Table(
    "reminders",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    sa.Column("at", sa.Time, nullable=False),
    sa.Column("zone", sa.Text, nullable=False),
    sa.Column("due_at", Moment, nullable=False, index=True),
    sa.Column("last_day", sa.Date),
    *_counts("unheeded"),
)

# Who has been given which champion role. A row outlasts its player's erasure, until the role is taken back.
role_holders = sa.Table(
    "role_holders",
    metadata,
    _guild_id(primary_key=True),
    _user_id(),
    sa.Column("role_id", sa.BigInteger, primary_key=True, autoincrement=False),
)

# Erasures that were asked for and are not yet finished. An id of 0 means all.
erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    _user_id(),
    sa.Column("keeps_places", sa.Boolean, primary_key=True),
)

# A player's name in a round that counts for no table, and so gives them no row in `players`.
round_names = sa.Table(
    "round_names",
    metadata,
    _round_id(primary_key=True),
    _user_id(),
    sa.Column("name", sa.Text, nullable=False),
    sa.Index("ix_round_names_user_id", "user_id"),
)

# What is kept of a player's old solo rounds: their sums, by the rank that they ended on.
solo_totals = sa.Table(
    "solo_totals",
    metadata,
    _user_id(),
    sa.Column("rank", sa.Integer, primary_key=True),
    *_counts("rounds", "points", "words", "pangrams"),
)

# The newspaper puzzle that a player is working on, as they pasted it.
companions = sa.Table(
    "companions",
    metadata,
    _user_id(),
    sa.Column("letters", sa.Text, nullable=False),
    sa.Column("hints", sa.Text, nullable=False),
    sa.Column("found", sa.Text, nullable=False),
    sa.Column("saved_at", Moment, nullable=False, index=True),
)

# A player's links to the web board are signed with their key, so deleting it ends them.
link_keys = sa.Table("link_keys", metadata, _user_id(), sa.Column("key", sa.Text, nullable=False))

# The salt joins the key for links to one server, so a new salt ends those alone.
link_resets = sa.Table(
    "link_resets",
    metadata,
    sa.Column(
        "user_id", sa.BigInteger, sa.ForeignKey("link_keys.user_id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("salt", sa.Text, nullable=False),
)

house_words = sa.Table(
    "house_words",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("language", sa.Text, primary_key=True),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("allowed", sa.Boolean, nullable=False),
)

refused_words = sa.Table(
    "refused_words",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("language", sa.Text, primary_key=True),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("tries", sa.Integer, nullable=False),
)
