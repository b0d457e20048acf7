"""Gets what a build or a test run needs. Uses only the standard library."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
OLDEST_NODE = 20


def run(*command: str | Path, folder: Path = ROOT, advice: str = "") -> None:
    if status := subprocess.run(command, cwd=folder, check=False).returncode:
        raise SystemExit(
            advice or f"{' '.join(map(str, command[:4]))} failed with status {status}."
        )


def together(*jobs: Callable[[], object]) -> None:
    """Once all have ended, the first to have failed ends the program."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        for each in [pool.submit(job) for job in jobs]:
            each.result()


def need_node() -> str:
    """The path of npm."""
    node, npm = shutil.which("node"), shutil.which("npm")
    found = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if not npm or int(found[1:].split(".")[0]) < OLDEST_NODE:
        raise SystemExit(f"Building needs Node {OLDEST_NODE} or later, with npm: see nodejs.org.")
    return npm


def _unless_done(stamp: Path, wanted: str, *command: str | Path, folder: Path = ROOT) -> None:
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing packages…", flush=True)
        run(*command, folder=folder)
        stamp.write_text(wanted)


def node_packages() -> None:
    lock = (WEB / "package-lock.json").read_text()
    command = (need_node(), "ci", "--no-audit", "--no-fund", "--loglevel=error", "--include=dev")
    _unless_done(WEB / "node_modules/.installed", lock, *command, folder=WEB)


def python_packages(extras: Sequence[str]) -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = [*settings["dependency-groups"]["pinned"]]
    for extra in extras:
        wanted += settings["project"]["optional-dependencies"][extra]
    if not shutil.which("pip", path=PROGRAMS):
        advice = "Python could not make a virtual environment. On Debian: apt install python3-venv"
        run(sys.executable, "-m", "venv", VENV, advice=advice)
    stamp = VENV / "-".join(["installed", *extras])
    _unless_done(stamp, " ".join(wanted), PYTHON, "-m", "pip", "install", "--quiet", *wanted)


def _from_debian(*packages: str) -> bool:
    """Install these, if this is Debian and we may."""
    # Ubuntu has apt too, but its chromium package is only a pointer to a snap.
    release = Path("/etc/os-release")
    if not (release.exists() and "\nID=debian" in release.read_text() and os.geteuid() == 0):
        return False
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", *packages)
    return True


def browser() -> None:
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (found or _from_debian("chromium", "chromium-headless-shell")):
        advice = "The tests need Chromium: install it so that `chromium` is on PATH."
        run(PYTHON, "-m", "playwright", "install", "chromium", advice=advice)


def mosquitto() -> str | None:
    # Debian puts it where an ordinary user's PATH does not look.
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


def broker() -> None:
    if not (mosquitto() or _from_debian("mosquitto")):
        raise SystemExit("The tests need Mosquitto: install it so that `mosquitto` is on PATH.")
