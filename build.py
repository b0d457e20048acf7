"""Build, serve, test or benchmark the game, compile its engine, or regenerate the data that
depends on the bots. Each sets up what it needs."""

import argparse
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - an older Python gets this far, and no further
    sys.exit("Spades needs Python 3.11 or later.")

from web.builder import relays, tools
from web.builder.saves import save_name
from web.builder.tools import PROGRAMS, PYTHON, ROOT, WEB, run, together

TASKS = ("build", "serve", "test", "bench", "engine", "regenerate")


def lint() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    together(
        lambda: run(PYTHON, "-m", "mypy"),
        lambda: run(PROGRAMS / "lint-imports", "--no-cache"),
        lambda: run(tools.need_node(), "run", "--silent", "check", folder=WEB),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go on to the task.")
    parser.add_argument("task", nargs="?", default="build", choices=TASKS)
    parser.add_argument("--address", default="", help="where the site will live, for link previews")
    parser.add_argument(
        "--relay",
        action="append",
        default=[],
        type=relays.checked,
        metavar="URL",
        help="an MQTT broker over WebSocket, for shared tables; may be repeated",
    )
    parser.add_argument(
        "--saves",
        type=save_name,
        metavar="NAME",
        help="keep saves under this name, for a host that puts each upload in a new folder",
    )
    parser.add_argument(
        "--quick", action="store_true", help="test without the site, a browser or the slow tests"
    )
    args, rest = parser.parse_known_args()
    if rest and args.task in ("build", "engine"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if args.quick and args.task != "test":
        parser.error("--quick goes with test")
    if args.task == "engine":
        tools.python_packages(["engine"])
        run(PYTHON, "-m", "spades.engine.compiler")
        return
    if args.task == "regenerate":
        tools.python_packages([])
        run(PYTHON, "-m", "spades.lab.regenerate", *rest)
        return
    checking = args.task in ("test", "bench")

    tools.need_node()
    together(tools.node_packages, lambda: tools.python_packages(["test"] if checking else []))
    if args.quick:
        lint()
        run(PYTHON, "-m", "pytest", "--quick", *rest)
        return
    if checking:
        tools.browser()
        tools.broker()
    named = [f"--relay={relay}" for relay in args.relay]
    named += [f"--saves={args.saves}"] if args.saves else []
    together(
        lambda: run(PYTHON, "-m", "web.builder.site", ROOT / "dist", args.address, *named),
        *[lint] * (args.task == "test"),
    )
    print("Built dist/", flush=True)

    if args.task == "serve":
        run(PYTHON, "-m", "spades", "serve", *rest)
    elif args.task == "test":
        run(PYTHON, "-m", "pytest", *rest)
    elif args.task == "bench":
        run(PYTHON, "-m", "tests.benchmarks", *rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
