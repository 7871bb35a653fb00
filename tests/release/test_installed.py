"""The package as a host gets it: installed in a clean environment, and run outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.loopback import BotProcess, FakeDiscord, until
from tests.ports import free_port

pytestmark = pytest.mark.skipif(
    not os.environ.get("PANGRAM_TEST_INSTALLS"),
    reason="PANGRAM_TEST_INSTALLS is not set; these download and install the dependencies",
)

CHECKOUT = Path(__file__).parents[2]
DOCKERFILE = (CHECKOUT / "Dockerfile").read_text().replace("\\\n", "").splitlines()
UV = shutil.which("uv")


@pytest.fixture(autouse=True)
def compile_only_what_is_imported(monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "0")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)  # which would put the checkout before the package


def install(folder, requirement, *options):
    """Install with uv if it is at hand, which is several times quicker. The Dockerfile's steps use pip."""
    if UV:
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)
        command = [UV, "pip", "install", "--python", folder / "env/bin/python"]
    else:
        subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
        command = [folder / "env/bin/pip", "install"]
    subprocess.run([*command, "--quiet", *options, requirement], check=True)
    return folder / "env/bin"


def from_wheel(folder):
    build = [sys.executable, "-m", "build", "--installer", "uv" if UV else "pip"]
    subprocess.run([*build, "--outdir", folder, CHECKOUT], check=True)
    (wheel,) = folder.glob("*.whl")
    return install(folder, f"{wheel}[demo]", "--constraint", CHECKOUT / "constraints.txt")


def from_git(folder):
    url = f"pangram-bot[demo] @ git+file://localhost{CHECKOUT}"  # an older pip needs the host
    return install(folder, url, "--constraint", CHECKOUT / "constraints.txt")


def by_the_dockerfile(folder):
    """Carry out the first stage's COPY and RUN lines, under the folder."""
    source = folder / "src"
    source.mkdir()
    for line in DOCKERFILE[: DOCKERFILE.index("")]:
        instruction, rest = line.split(maxsplit=1)
        if instruction == "COPY":
            for name in rest.split()[:-1]:
                assert f"!{name}" in (CHECKOUT / ".dockerignore").read_text().split()
                (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
                    CHECKOUT / name, source / name
                )
        elif instruction == "RUN":
            command = rest.replace("/opt/pangram", str(folder / "env")).replace("python", sys.executable, 1)
            subprocess.run(command, shell=True, cwd=source, check=True)
    shutil.rmtree(source)  # the second stage has only the environment
    return folder / "env/bin"


def check_solve(programs):
    printed = subprocess.check_output([programs / "pangram", "solve", "daginrw", "--json"], cwd=programs)
    assert {entry["word"]: entry["points"] for entry in json.loads(printed)["words"]}["drawing"] == 14


async def set_up(discord):
    await discord.slash(discord.user("ada"), "setup", admin=True, channel=discord.channel).answer()
    assert discord.channel.boards[0].attachments[0].data.startswith(b"\x89PNG")


@pytest.mark.parametrize("way", [from_wheel, from_git])
async def test_solve_demo_and_run(way, tmp_path):
    programs = way(tmp_path)
    check_solve(programs)

    command = [programs / "pangram", "demo", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            with urllib.request.urlopen(url) as page:
                assert b"<html" in page.read()
        finally:
            demo.terminate()

    async with (
        FakeDiscord() as discord,
        BotProcess(discord, tmp_path, command=[programs / "pangram", "run"]) as bot,
    ):
        await bot.ready(commands=True)
        await set_up(discord)
        assert (await bot.terminate()).code == 0


async def test_the_images_steps_and_its_health_check(tmp_path):
    programs = by_the_dockerfile(tmp_path)
    check_solve(programs)
    line = next(line for line in DOCKERFILE if line.startswith("HEALTHCHECK"))
    program, *arguments = json.loads(line.partition(" CMD ")[2])
    settings = {"PANGRAM_HEALTH_PORT": str(free_port())}

    def is_healthy():
        return subprocess.run([programs / program, *arguments], env=settings).returncode == 0

    assert not is_healthy()
    async with (
        FakeDiscord() as discord,
        BotProcess(discord, tmp_path, command=[programs / "pangram", "run"], settings=settings) as bot,
    ):
        await bot.ready(commands=True)
        await set_up(discord)
        await until(is_healthy)
