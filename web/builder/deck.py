"""Draws the deck as SVG symbols, 100 by 140. A card takes its suit's colour from the page."""

from collections.abc import Sequence

from spades.game.cards import CARDS, JOKERS, SPADES

PAPER, INK, GOLD = "#fffcf4", "#22282b", "#d9a441"

SUITS = {
    "S": "M50 3C62 21 93 37 93 60C93 73 84 80 73 80C65 80 58 76 54 69C55 81 59 90 66 97H34"
    "C41 90 45 81 46 69C42 76 35 80 27 80C16 80 7 73 7 60C7 37 38 21 50 3Z",
    "H": "M50 95C38 77 5 57 5 32C5 16 16 7 29 7C39 7 47 13 50 24C53 13 61 7 71 7"
    "C84 7 95 16 95 32C95 57 62 77 50 95Z",
    "D": "M50 1C60 19 73 35 90 50C73 65 60 81 50 99C40 81 27 65 10 50C27 35 40 19 50 1Z",
    "C": "M43 46A21 21 0 1 1 57 46L58 47A21 21 0 1 1 54 68C55 81 59 90 66 97H34"
    "C41 90 45 81 46 68A21 21 0 1 1 42 47Z",
}

#: Strokes in a box 14 by 22, so that the index needs no font.
RANKS = {
    "2": "M1 6C1-2 13-2 13 6C13 12 2 15 1 22H13.5",
    "3": "M1.5 0H12.5L6 8.5C16 8 16 22 7 22C4 22 2 21 .8 19",
    "4": "M10.5 22V0L0 16H14.5",
    "5": "M12.5 0H3L1.8 10C7 6 13.5 8.5 13.5 15C13.5 23 4 24 1 19",
    "6": "M11 .2C4 0 .7 6 .7 15.4a6.4 6.6 0 0 0 12.8 0a6.4 6.6 0 0 0-12.8 0",
    "7": "M.5 0H13.5C9 7 6 14 5 22",
    "8": "M7 10a5.2 5 0 1 1 .01 0a6.3 6 0 1 1-.02 0",
    "9": "M3 21.8C10 22 13.3 16 13.3 6.6a6.4 6.6 0 0 0-12.8 0a6.4 6.6 0 0 0 12.8 0",
    "T": "M-3 2.5L0 0V22M11 0C4.5 0 4.5 22 11 22S17.5 0 11 0",
    "J": "M11 0V16C11 24 1 24 1 16.5",
    "Q": "M7 0C-2.5 0-2.5 22 7 22S16.5 0 7 0M8 16L14.5 24",
    "K": "M1.5 0V22M13 0L1.5 13M6 8.5L13.5 22",
    "A": "M0 22L7 0L14 22M2.6 15H11.4",
    "B": "M2 10H7C14 10 14 0 7 0H2V22H7.5C15.5 22 15.5 10 7 10",
    "L": "M2.5 0V22H13",
}

_SIDES = [(38, 33), (62, 33), (38, 107), (62, 107)]
_SIX = [*_SIDES, (38, 70), (62, 70)]
_EIGHT = [(x, y) for x in (38, 62) for y in (28, 56, 84, 112)]
PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "2": [(50, 34), (50, 106)],
    "3": [(50, 33), (50, 70), (50, 107)],
    "4": _SIDES,
    "5": [*_SIDES, (50, 70)],
    "6": _SIX,
    "7": [*_SIX, (50, 51.5)],
    "8": [*_SIX, (50, 51.5), (50, 88.5)],
    "9": [*_EIGHT, (50, 70)],
    "T": [*_EIGHT, (50, 42), (50, 98)],
}

_LINE = f'stroke="{INK}" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round"'
_ROBE = (
    '<path d="M25 70C26 60 35 56 45 53H59C69 56 74 61 75 70Z"/>'
    f'<path d="M41 54.5L51 67L63 54.5L59 53L51.5 61L45 53Z" fill="{GOLD}"/>'
)
_FACE = (
    f'<path d="M42 32H62V42C62 50 57 55 52 55S42 50 42 42Z" fill="{PAPER}" {_LINE}/>'
    f'<path d="M45.5 39q2 1.6 4 0M54.5 39q2 1.6 4 0M50 48.5q2 1.4 4 0" fill="none" {_LINE}/>'
)
#: The upper half of each figure. The lower is the same, turned about.
FIGURES = {
    "K": f'{_ROBE}<path d="M41 31C36 38 36 48 40 52H64C68 48 68 38 63 31Z"/>{_FACE}'
    f'<path d="M42 43C45 46 49 44 52 44.5C55 44 59 46 62 43C62 53 57 58 52 62C47 58 42 53 42 43Z" fill="{INK}"/>'
    f'<path d="M49.5 49q2.5 1.5 5 0" fill="none" stroke="{PAPER}" stroke-width="1.2"/>'
    f'<path d="M40 33L37 16L45.5 23L52 12L58.5 23L67 16L64 33Z" fill="{GOLD}"/><circle cx="52" cy="27" r="2.2"/>',
    "Q": f'<path d="M52 25C36 25 39 42 33 58H71C65 42 68 25 52 25Z" fill="{INK}"/>{_ROBE}{_FACE}'
    f'<path d="M41 38C47 37 51 33 52 30C53 33 57 37 63 38V29H41Z" fill="{INK}"/>'
    f'<path d="M41 30L39 20Q44 25 46 23L52 15L58 23Q60 25 65 20L63 30Q52 26 41 30Z" fill="{GOLD}"/>'
    '<circle cx="52" cy="13" r="2.2"/><circle cx="38.5" cy="18" r="1.8"/><circle cx="65.5" cy="18" r="1.8"/>',
    "J": f'{_ROBE}<path d="M41 31C38 37 37 45 39 49H65C67 45 66 37 63 31Z" fill="{GOLD}"/>{_FACE}'
    f'<path d="M57 27C58 17 66 12 75 12C74 20 68 27 57 27Z" fill="{GOLD}"/>'
    '<path d="M38 34C34 25 44 20 53 21S70 28 66 34Z"/>',
    "joker": f"{_ROBE}{_FACE}"
    '<path d="M41 34C41 27 38 24 33 25C38 17 46 20 48 26C47 20 49 15 52 12C55 15 57 20 56 26C58 20 66 17 71 25C66 24 63 27 63 34Z"/>'
    f'<g fill="{GOLD}"><circle cx="33" cy="27" r="2.6"/><circle cx="52" cy="11" r="2.6"/>'
    '<circle cx="71" cy="27" r="2.6"/><path d="M40 32H64V35H40Z"/></g>',
}
_BLANK = f'<rect x=".5" y=".5" width="99" height="139" rx="8" style="fill:var(--stock,{PAPER})" stroke="#cfc6b0"/>'
_SHADE = '<rect width="100" height="140" rx="8" style="fill:var(--shaded,none)"/>'


def _pip(suit: str, x: float, y: float, size: float) -> str:
    place = f'x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size}" height="{size}"'
    turned = f' transform="rotate(180 {x} {y})"' if y > 70 else ""
    return f'<use href="#suit-{suit}" {place}{turned}/>'


def _both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180 50 70)">{half}</g>'


def _card(name: str, rank: str, suit: str, index_suit: str) -> str:
    index = f'<use href="#rank-{rank}"/>{_pip(index_suit, 16, 48, 21)}'
    if index_suit != suit and name not in JOKERS:
        index += _pip(suit, 16, 69, 14)
    if name in JOKERS:
        middle = _both_ways('<use href="#figure-joker"/>')
    elif rank in FIGURES:
        middle = _both_ways(f'<use href="#figure-{rank}"/>')
    elif rank == "A":
        middle = _pip(suit, 50, 70, 48 if suit == SPADES else 40)
    else:
        middle = "".join(_pip(suit, x, y, 15.5 if rank in "9T" else 18) for x, y in PIPS[rank])
    # In a tight hand the index is large and the picture keeps clear of it. A card that is seen
    # whole sets these two the other way.
    middle = f'<g style="scale:var(--picture,.9);transform-origin:50px 70px">{middle}</g>'
    index = f'<g style="scale:var(--index)">{index}</g>'
    usual = middle + _when("foot", f'<g transform="rotate(180 50 70)">{index}</g>')
    # Large print has only the corner, and the suit again.
    large = f'<use href="#suit-{index_suit}" x="52" y="90" width="42" height="42"/>'
    faces = _when("usual", usual) + _when("large", large)
    return f'<g id="card-{name}" fill="currentColor">{_BLANK}{faces}{index}{_SHADE}</g>'


def _when(choice: str, art: str) -> str:
    """looks.css says whether it shows."""
    return f'<g style="display:var(--{choice})">{art}</g>'


def _back() -> str:
    weaves = {
        "lattice": [
            f"M{x} {y}l8 10-8 10-8-10Z" for x in range(18, 83, 16) for y in range(10, 111, 20)
        ],
        "waves": [f"M10 {y}q5-7 10 0{'t10 0' * 7}" for y in range(15, 126, 10)],
        "rings": [f"M50 {70 - 1.5 * r}a{r} {1.5 * r} 0 1 0 .1 0" for r in range(20, 41, 5)],
    }
    stroke = f'fill="none" stroke="{PAPER}" stroke-width="1.3" opacity=".45"'
    art = "".join(_when(name, f'<path d="{"".join(d)}" {stroke}/>') for name, d in weaves.items())
    return (
        f'<g id="card-back">{_BLANK}<g style="fill:var(--back)">'
        f'<rect x="5" y="5" width="90" height="130" rx="5"/>{art}'
        f'<circle cx="50" cy="70" r="18" stroke="{GOLD}" stroke-width="1.5"/></g>'
        f'<g color="{GOLD}">{_pip(SPADES, 50, 69, 21)}</g></g>'
    )


def sprites() -> str:
    stroke = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'
    parts = [
        *(
            f'<symbol id="suit-{suit}" viewBox="0 0 100 100"><path d="{path}" fill="currentColor"/></symbol>'
            for suit, path in SUITS.items()
        ),
        *(
            f'<path id="rank-{rank}" d="{path}" transform="translate(9 9)" style="stroke-width:var(--weight)" {stroke}/>'
            for rank, path in RANKS.items()
        ),
        *(f'<g id="figure-{name}">{art}</g>' for name, art in FIGURES.items()),
        *(_card(card, card[0], card[1], SPADES if card in JOKERS else card[1]) for card in CARDS),
        # Promoted, it is a spade, and its corner has to say so.
        _card("2D-trump", "2", "D", SPADES),
        _back(),
    ]
    return f"<defs>{''.join(parts)}</defs>"


def app_icon() -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200"><title>Spades</title>'
        '<rect width="200" height="200" fill="#1d453c"/>'
        f'<path transform="translate(45 43) scale(1.1)" d="{SUITS[SPADES]}" fill="{PAPER}"/></svg>'
    )
