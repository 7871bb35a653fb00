"""The schema as the latest migration leaves it."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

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


# SQLite numbers rows only in a column of exactly this type.
Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")

metadata = sa.MetaData()


def _guild_id(*, primary_key: bool = False) -> sa.Column[int]:
    parent = sa.ForeignKey("servers.guild_id", ondelete="CASCADE")
    return sa.Column("guild_id", sa.BigInteger, parent, primary_key=primary_key, nullable=False)


def _round_id(*, primary_key: bool = False) -> sa.Column[int]:
    parent = sa.ForeignKey("rounds.id", ondelete="CASCADE")
    return sa.Column("round_id", sa.BigInteger, parent, primary_key=primary_key, nullable=False)


installation = sa.Table(
    "installation",
    metadata,
    sa.Column("secret", sa.Text, primary_key=True),
)

servers = sa.Table(
    "servers",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("post_time", sa.Time, nullable=False),
    sa.Column("zone", sa.Text, nullable=False),
    sa.Column("mode", sa.Text, nullable=False),
    sa.Column("puzzle", sa.Text, nullable=False),
    sa.Column("size", sa.Text, nullable=False),
    sa.Column("spelling", sa.Text, nullable=False),
    sa.Column("ping_role_id", sa.BigInteger),
    sa.Column("word_limit", sa.Integer, nullable=False),
    sa.Column("paused", sa.Boolean, nullable=False),
    sa.Column("last_day", sa.Date),
    sa.Column("due_at", Moment, index=True),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("problem", sa.Text),
    sa.Column("left_at", Moment, index=True),
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("id", Serial, primary_key=True),
    _guild_id(),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("day", sa.Date, nullable=False),
    sa.Column("mode", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("center", sa.Text, nullable=False),
    sa.Column("outer_letters", sa.Text, nullable=False),
    sa.Column("word_limit", sa.Integer, nullable=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("opens_at", Moment, nullable=False),
    sa.Column("closes_at", Moment, nullable=False),
    sa.Column("placed_at", Moment, nullable=False, index=True),  # when it opened or changed channel
    sa.Column("read_through", sa.BigInteger, nullable=False),
    sa.Column("board_id", sa.BigInteger),
    sa.Column("posted", sa.Boolean, nullable=False),
    sa.Column("stale", sa.Integer, nullable=False, index=True),
    sa.Column("closed", sa.Boolean, nullable=False, index=True),
    sa.Column("hive_rank", sa.Integer, nullable=False),
    sa.Column("required", sa.Text, nullable=False),  # words, separated by spaces
    sa.Column("bonus", sa.Text, nullable=False),
    sa.UniqueConstraint("guild_id", "day", name="one_round_a_day"),
    sa.Index("ix_rounds_closing", "guild_id", "closes_at"),
    sqlite_autoincrement=True,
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
    sa.UniqueConstraint("round_id", "team_id", "word", name="one_finder"),
)

# `results` and `players` sum up `finds` in the same transaction, so that leaderboards never scan it.
results = sa.Table(
    "results",
    metadata,
    _round_id(primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    _guild_id(),
    sa.Column("day", sa.Date, nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("words", sa.Integer, nullable=False),
    sa.Column("pangrams", sa.Integer, nullable=False),
    sa.Column("rank", sa.Integer, nullable=False),
    sa.Column("best_word", sa.Text, nullable=False),
    sa.Column("best_points", sa.Integer, nullable=False),
    sa.Index("ix_results_guild_id", "guild_id"),
    sa.Index("ix_results_player", "user_id", "guild_id", "day", "points", "pangrams"),  # all a period needs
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
)

house_words = sa.Table(
    "house_words",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("allowed", sa.Boolean, nullable=False),
)

refused_words = sa.Table(
    "refused_words",
    metadata,
    _guild_id(primary_key=True),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("tries", sa.Integer, nullable=False),
)
