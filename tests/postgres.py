"""A PostgreSQL server of the tests' own, on loopback, in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from functools import cache, cached_property
from pathlib import Path

from tests.ports import free_port
from tests.schema import migrate_now


@cache
def find_programs():
    """The folder with initdb and pg_ctl, which Debian keeps off the PATH; None without PostgreSQL."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(program).resolve().parent for program in found if program), None)


class Databases:
    """Makes and drops databases on a running server, which parallel tests may share."""

    def __init__(self, port):
        self.port = port

    def new_database(self, *, migrated=False):
        """The URL of a new database: empty, or with the current schema."""
        name = f"test_{uuid.uuid4().hex}"
        self._ask("createdb", "--template", self._template if migrated else "template0", name)
        return f"postgresql://pangram@127.0.0.1:{self.port}/{name}"

    def drop_database(self, url):
        self._ask("dropdb", "--force", url.rpartition("/")[2])

    @cached_property
    def _template(self):
        url = self.new_database()
        migrate_now(url)
        return url.rpartition("/")[2]

    def _ask(self, program, *arguments):
        address = "-h", "127.0.0.1", "-p", str(self.port), "-U", "pangram"
        subprocess.run([find_programs() / program, *address, *arguments], check=True)


class Postgres(Databases):
    """Runs inside `with`. Without `fsync`, commits survive a crash of the server but not of the machine."""

    def __init__(self, *, fsync=False):
        super().__init__(free_port())
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._options = f"-h 127.0.0.1 -p {self.port} -k '' -N 500 -c fsync={fsync}"

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="pangram-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "pangram", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_exception):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", self._options, "--wait")

    def stop(self):
        """Without warning, as in a crash."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "--wait")

    def _run(self, program, *arguments):
        command = [find_programs() / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
