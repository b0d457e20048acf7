"""Makes again what depends on the bots and the coach: the puzzles, then the rating's levels.

A run that is stopped carries on where it left off, so long as the code has not changed.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from tqdm import tqdm

from spades.app.puzzles.puzzles import Puzzle, from_row, shipped
from spades.bots.levels import VERSION
from spades.lab import mining
from spades.lab.arena import Sample, in_parallel
from spades.lab.strains import RATED, strains

PACKAGE = Path(__file__).parent.parent
PUZZLES, LEVELS = PACKAGE / "app/puzzles/puzzles.json", PACKAGE / "coach/levels.json"
#: A checkpoint holds only for the same code in these folders.
SOURCES, CODE = ("game", "engine", "bots", "coach", "lab"), (".py", ".wasm", ".bin")
STEPS, HANDS = ("puzzles", "levels"), 200


def _checkpoint(folder: Path, step: str, given: object = ()) -> Path:
    files = sorted(path for name in SOURCES for path in (PACKAGE / name).rglob("*"))
    code = b"".join(path.read_bytes() for path in files if path.suffix in CODE)
    return folder / f"{step}-{sha256(code + json.dumps(given).encode()).hexdigest()[:12]}.jsonl"


def _resumed(checkpoint: Path, rest: Callable[[list[Any]], Iterable[object]]) -> list[Any]:
    """The results in a checkpoint, a line each, once `rest` has added those that it lacks."""
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    with checkpoint.open("a+b") as log:
        log.seek(0)
        # A last line with no end was cut short.
        *lines, cut = log.read().split(b"\n")
        log.truncate(log.tell() - len(cut))
        for result in rest([*map(json.loads, lines)]):
            log.write(json.dumps(result).encode() + b"\n")
            log.flush()
    return [*map(json.loads, checkpoint.read_bytes().splitlines())]


def _read(rows: list[Any]) -> list[Puzzle | None]:
    return [from_row(row[:-1]) if row else None for row in rows]


def _checked(old: list[Puzzle], number: int) -> Puzzle | None:
    return mining.checked(old[number])


def puzzles(folder: Path, jobs: int) -> str:
    old = shipped()
    rows = _resumed(
        _checkpoint(folder, "checking", old),
        lambda done: in_parallel(
            partial(_checked, old), range(len(done), len(old)), jobs, "puzzle"
        ),
    )
    kept = [*filter(None, _read(rows))]
    tqdm.write(f"{len(kept)} of {len(old)} puzzles still hold.")
    rows = _resumed(
        _checkpoint(folder, "mining", kept),
        lambda done: tqdm(mining.mined(kept, _read(done)), initial=len(done), unit="hand"),
    )
    found = [*kept, *filter(None, _read(rows))]
    lines = ",\n".join(json.dumps(puzzle[:-1]) for puzzle in found)
    PUZZLES.write_text(f'{{"bots": {VERSION}, "puzzles": [\n{lines}\n]}}\n')
    return f"Wrote {len(found)} puzzles to {PUZZLES}"


def levels(folder: Path, jobs: int, hands: int) -> str:
    rows = _resumed(
        _checkpoint(folder, "levels"),
        lambda done: in_parallel(strains, range(len(done), hands), jobs, "hand"),
    )
    found = dict(zip(RATED, map(Sample.of, zip(*rows[:hands], strict=True)), strict=True))
    said = ", ".join(f"{name} {each.mean:.2f} ± {each.error:.2f}" for name, each in found.items())
    table = {n: {"strain": round(s.mean, 2), "error": round(s.error, 2)} for n, s in found.items()}
    means = [*(each["strain"] for each in table.values()), 0]
    if means != sorted(set(means), reverse=True):
        sys.exit(f"The levels' strains do not fall in order: {said}. Try more --hands.")
    made = {"bots": VERSION, "hands": hands, "levels": table}
    LEVELS.write_text(json.dumps(made, indent=2) + "\n")
    return f"Wrote {LEVELS}: {said}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python3 build.py regenerate", description=__doc__)
    parser.add_argument("step", nargs="?", choices=STEPS, help="one step alone")
    parser.add_argument("--hands", type=int, default=HANDS, help="to grade at each level")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--checkpoints", type=Path, default=Path("training"), metavar="FOLDER")
    args = parser.parse_args(arguments)
    if args.hands < 2 or args.jobs < 1:
        parser.error("--hands must be at least 2, and --jobs at least 1")
    if args.step != "levels":
        print(puzzles(args.checkpoints, args.jobs), flush=True)
    if args.step != "puzzles":
        print(levels(args.checkpoints, args.jobs, args.hands))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
