"""The `spades` command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from spades.app.words.scores import line_text
from spades.bots.levels import LEVELS
from spades.cli import programs, protocol
from spades.cli.advise import advise
from spades.cli.server import PORT, home_addresses, serve
from spades.game.bids import UNBID, parse_bid, side_objections
from spades.game.cards import TRICKS
from spades.game.errors import IllegalError, MalformedError, SpadesError, quoted
from spades.game.rules import PRESETS, RULES, Rules
from spades.game.scoring import score_side
from spades.lab import arena
from spades.lab.players import COMMAND, check_name

TRAINING_HANDS, VERDICT_HANDS = 5_000_000, 3000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MalformedError(message)


def _number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = text.strip()
        if not (digits.isdecimal() and len(digits) < 12 and least <= int(digits) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a number from {least} to {most}"
            )
        return int(digits)

    return parse


def _word(text: str) -> str:
    return text.strip().lower()


def _address(text: str) -> str:
    address, byte = _word(text), r"(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
    number, name = rf"(?!0){byte}(\.{byte}){{3}}", r"([a-z\d-]+\.)*[a-z][a-z\d-]*"
    if not re.fullmatch(f"{number}|{name}", address, re.ASCII):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not an address such as 192.168.1.20 or laptop.local"
        )
    return address


def _tricks(text: str) -> list[int]:
    return [_number(0, TRICKS)(part) for part in text.split(",")]


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--preset", type=_word, choices=PRESETS)
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help=", ".join(RULES)
    )


def _rules(args: argparse.Namespace) -> Rules:
    for rule in args.rule:
        if "=" not in rule:
            raise MalformedError(f"--rule takes NAME=VALUE, not {quoted(rule)}")
    return PRESETS[args.preset or "classic"].amended(dict(rule.split("=", 1) for rule in args.rule))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="spades", description="Partnership Spades. With no command, it serves.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], about: str) -> _Parser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        return added

    serving = command("serve", _serve, "Serve the game on this computer")
    serving.add_argument("--port", type=_number(0, 65535), default=PORT)
    serving.add_argument("--no-browser", action="store_true")
    serving.add_argument(
        "--lan",
        nargs="?",
        const=True,
        type=_address,
        metavar="ADDRESS",
        help="let phones on this network join, at this computer's likeliest address unless given",
    )

    score = command("score", _score, "Itemise one side's hand")
    score.add_argument(
        "--bids", default="", help="such as nil,5 or blind6; in Solo or by sides, one bid"
    )
    score.add_argument(
        "--tricks", type=_tricks, required=True, help="such as 1,5; in Solo, one count"
    )
    score.add_argument("--bags", type=_number(0, 9), default=0, help="carried in")
    score.add_argument("--json", action="store_true")
    _add_rules(score)

    bot = command("bot", _bot, "Answer the bot protocol on standard input")
    bot.add_argument("--level", type=_word, choices=LEVELS, default="expert")

    command("advise", lambda _: _answer(advise), "Give the coach's advice, over the bot protocol")

    contest = command("arena", _arena, "Measure one player against another")
    contest.add_argument("first", metavar="A", help="a level, random or cmd:COMMAND")
    contest.add_argument("second", metavar="B")
    length = contest.add_mutually_exclusive_group()
    length.add_argument("--deals", type=_number(1, 10**6), default=100)
    length.add_argument("--matches", type=_number(1, 10**6))
    contest.add_argument("--partner", metavar="C", help="A's partner, if not another A")
    contest.add_argument("--seed", default="arena", help="names the deals")
    contest.add_argument("--jobs", type=_number(1, 256), default=min(8, os.cpu_count() or 1))
    contest.add_argument(
        "--timeout", type=_number(1, 10**6), default=20, help="seconds for a cmd: player's answer"
    )
    contest.add_argument(
        "--checkpoint", type=Path, help="a file to keep results in and resume from"
    )
    _add_rules(contest)

    train = command("train", _train, "Train the Strong and Expert networks by self-play")
    train.add_argument("--hands", type=_number(1, 10**10))
    train.add_argument("--seed", type=_number(0, 10**9), default=1)
    train.add_argument("--checkpoint", type=Path, default=Path("training/checkpoint.pt"))
    train.add_argument("--out", type=Path, default=Path("training/weights.bin"))
    train.add_argument("--solo", action="store_true", help="train the networks for Solo")
    start = train.add_mutually_exclusive_group()
    start.add_argument("--from", dest="start", type=Path, help="weights to carry on from")
    start.add_argument(
        "--verdicts", action="store_true", help="teach the shipped policy what its search finds"
    )
    return parser


def _serve(args: argparse.Namespace) -> None:
    lan = home_addresses() if args.lan is True else [args.lan] if args.lan else []
    serve(args.port, not args.no_browser, lan)


def _score(args: argparse.Namespace) -> None:
    rules = _rules(args)
    size = len(rules.sides[0])
    bids = [parse_bid(text, rules) for text in args.bids.split(",") if args.bids.strip()]
    tricks = args.tricks
    if rules.by_sides and len(tricks) == 1 and not any(bid.nil for bid in bids):
        tricks = [*tricks, 0]
    if rules.first_hand == "bids_itself" and set(bids) <= {UNBID}:
        bids = [UNBID] * size
    else:
        if len(bids) == 1 and (
            bids[0].kind == "blind contract" or (rules.by_sides and not bids[0].nil)
        ):
            bids += [UNBID] * (size - 1)
        for objection in side_objections(rules, bids, None).values():
            raise IllegalError(objection)
    if not len(bids) == len(tricks) == size:
        wanted = "one value in Solo" if rules.solo else "two values with a comma between"
        raise MalformedError(f"--bids and --tricks each take {wanted}")
    if sum(args.tricks) > TRICKS:
        raise IllegalError(f"A hand has only {TRICKS} tricks, not {sum(args.tricks)}")
    if args.bags >= rules.bag_limit:
        raise IllegalError(f"A side carries in at most {rules.bag_limit - 1} bags")
    score = score_side(rules, bids, tricks, args.bags)
    if args.json:
        lines = [
            {"kind": line.kind, "text": line_text(line), "points": line.points}
            for line in score.lines
        ]
        outcome = {"points": score.points, "bags": score.bags, "set": not score.made}
        boston = {"boston": score.boston} if rules.boston == "wins" else {}
        print(json.dumps({**outcome, **boston, "lines": lines}))
        return
    for line in score.lines:
        print(f"{line_text(line):<32}{line.points:>+5}")
    print(f"{'Total':<32}{score.points:>+5}\n{'Bags carried on':<32}{score.bags:>5}")
    if score.boston:
        print("A Boston wins the match.")


def _bot(args: argparse.Namespace) -> None:
    _answer(partial(protocol.bots_answer, LEVELS[args.level]))


def _answer(answer: Callable[[protocol.Request], protocol.Answer]) -> None:
    lines = protocol.lines_of(io.TextIOWrapper(sys.stdin.buffer, "utf-8", "replace"))
    for line in protocol.answers(answer, lines):
        print(line, flush=True)


def _arena(args: argparse.Namespace) -> None:
    first, partner, second = map(check_name, (args.first, args.partner or args.first, args.second))
    outsider = any(name.startswith(COMMAND) for name in (first, partner, second))
    rules = protocol.PLAIN if outsider and not (args.preset or args.rule) else _rules(args)
    if rules.solo and args.partner:
        raise IllegalError("Solo has no partners, so leave out --partner")
    by_matches, launch = bool(args.matches), partial(programs.launch, patience=args.timeout)
    contest = arena.Contest(first, partner, second, rules, args.seed, by_matches, launch)
    results = arena.run(contest, args.matches or args.deals, args.jobs, args.checkpoint)
    print(contest.report(results))


def _train(args: argparse.Namespace) -> None:
    try:
        from spades.lab.training import distillation, trainer  # noqa: PLC0415 - an optional extra
    except ModuleNotFoundError as error:
        raise IllegalError(f'Training needs {error.name}: pip install ".[train]"') from error
    run = args.seed, args.checkpoint, args.out, args.solo
    if args.verdicts:
        distillation.distil(args.hands or VERDICT_HANDS, *run)
    else:
        trainer.train(args.hands or TRAINING_HANDS, *run, args.start)
    print(f"Wrote {args.out}")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    try:
        args = _parser().parse_args(words)
        args.run(args)
    except (SpadesError, OSError) as error:
        print(f"spades: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
