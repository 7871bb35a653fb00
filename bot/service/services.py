"""What one process shares among all the ways to play."""

from bot.runtime.tasks import Runtime
from bot.service.members import Members
from bot.service.play.guesses import Guesses
from bot.storage.database import Database


class Services:
    def __init__(self, database: Database, runtime: Runtime) -> None:
        self.database, self.runtime = database, runtime
        self.members = Members()  # a client puts in one that asks Discord
        self.guesses = Guesses(database, runtime)
