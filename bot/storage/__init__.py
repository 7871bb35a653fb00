"""Tables, queries and migrations, the same on SQLite and PostgreSQL.

The statements of a guess and of a daily post are built once: building one takes as long as running it.
"""
