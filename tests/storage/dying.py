"""Has a process kill itself at a chosen point of its work on the database."""

import os
import signal

import sqlalchemy as sa


def die_after_statement(part):
    @sa.event.listens_for(sa.Engine, "after_cursor_execute")
    def kill(_connection, _cursor, statement, *_):
        if part in statement:
            os.kill(os.getpid(), signal.SIGKILL)
