"""The two ways in: the wheel, and build.py."""

import os
import re
import subprocess
import sys
import tomllib
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from tests.games import ROOT
from tests.notices import notices


@pytest.mark.slow
def test_the_wheel_carries_the_site_and_serves_it_from_any_folder_without_node(tmp_path):
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--wheel-dir", tmp_path, ROOT], check=True)
    ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    command = [sys.executable, "-m", "spades", "--port", "0", "--no-browser"]
    bare = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "PATH": ""}
    with subprocess.Popen(command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().split()[3].decode()
            served = build_opener(ProxyHandler({})).open(address + "service-worker.js").read()
        finally:
            server.terminate()
    assert address.startswith("http://127.0.0.1:")
    assert served == (ROOT / "dist/service-worker.js").read_bytes(), "the same build, file for file"

    metadata = next(tmp_path.glob("installed/*.dist-info/METADATA")).read_text("utf-8")
    claimed = re.search(r"License-Expression: (.+)", metadata)[1].split(" AND ")
    assert set(claimed) == {re.search(r"\((.+)\)$", heading)[1] for heading in notices()}


def test_a_missing_prerequisite_gets_one_clear_line():
    done = subprocess.run(
        [sys.executable, ROOT / "build.py"],
        env=os.environ | {"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (
        1,
        "Building needs Node 20 or later, with npm: see nodejs.org.\n",
    )


def test_every_runtime_dependency_has_a_range_and_an_exact_pin_within_it():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project, extras = settings["project"], settings["project"]["optional-dependencies"]
    pinned = [*settings["dependency-groups"]["pinned"], *extras["test"]]
    pins = dict(each.split(";")[0].split("==") for each in pinned)
    for wanted in map(Requirement, [*project["dependencies"], *extras["env"]]):
        assert "==" not in str(wanted)
        assert pins[wanted.name] in wanted.specifier
