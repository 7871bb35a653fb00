"""What a clone holds, whatever machine it is made on."""

import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="this is not a Git clone")
def test_a_clone_on_windows_has_the_same_bytes(tmp_path):
    def contents(autocrlf):
        folder = tmp_path / autocrlf
        command = ["git", "-c", f"core.autocrlf={autocrlf}", "checkout-index", "--all", f"--prefix={folder}/"]
        subprocess.run(command, cwd=CHECKOUT, check=True)
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    windows, others = contents("true"), contents("false")
    assert [path for path in others if windows[path] != others[path]] == []


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_dependency_has_one_pin_that_fits(python):
    def on_this_python(lines):
        versions = {"python_version": python, "python_full_version": f"{python}.0"}
        return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(versions)]

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    pins = on_this_python(re.findall(r"(?m)^[^#\s].*", (CHECKOUT / "constraints.txt").read_text("utf-8")))
    for needed in on_this_python(project["dependencies"] + extras):
        if needed.name != project["name"]:
            ((pin,),) = [each.specifier for each in pins if each.name == canonicalize_name(needed.name)]
            assert pin.version in needed.specifier, needed


def test_the_pins_name_no_address_or_path():
    assert "/" not in (CHECKOUT / "constraints.txt").read_text("utf-8")
