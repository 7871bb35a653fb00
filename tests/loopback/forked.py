"""A real bot process that starts in a tenth of a second, because its parent has loaded everything."""

import importlib
import multiprocessing
import os
import sys

from .launch import clock_following
from .process import BotProcess

WARM_PARENT = "tests.loopback.warm_parent"


class ForkedBot(BotProcess):
    """Runs `pangram` with these `arguments`, or without any the bot, on the loopback server's clock.

    `prepare` is called first, in the new process.
    """

    def __init__(self, discord, folder, *, arguments=(), prepare=None, **options):
        super().__init__(discord, folder, **options)
        self._arguments, self._prepare = list(map(str, arguments)), prepare

    @property
    def exit_code(self):
        return self._process.exitcode

    def _launch(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([WARM_PARENT])
        setting = self.folder, self.environment, self._log_path, self._discord.clock.file
        self._process = context.Process(target=_run_child, args=(self._arguments, self._prepare, *setting))
        self._process.start()


def _run_child(arguments, prepare, folder, environment, log_path, clock_file):
    with log_path.open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
            stream.reconfigure(line_buffering=True)
    importlib.import_module(WARM_PARENT)  # multiprocessing hides a failure to preload it
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    from bot.cli.main import main
    from bot.cli.run import run

    sys.argv = ["pangram", *arguments]
    if prepare:
        prepare()
    if arguments:
        main()
    else:
        run(clock_following(clock_file))
