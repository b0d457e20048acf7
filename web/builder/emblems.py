"""Draws the bots and the players' emblems as SVG symbols, 48 by 48, to be cropped to discs."""

from web.builder.deck import GOLD, INK, PAPER, SUITS

_PINK, _ORANGE, _RED = "#e7a59b", "#e2792f", "#c8402f"
_SKY, _SAND, _MOSS, _ROSE, _DUSK = "#b7d5e0", "#ecd9a6", "#c3d6a8", "#eec4b0", "#c5bfdf"


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _line(path: str, colour: str = INK, width: float = 0.9) -> str:
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return f'<path d="{path}" fill="none" {stroke}/>'


def _oval(x: float, y: float, wide: float, tall: float, colour: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{wide}" ry="{tall}" fill="{colour}"/>'


def _dot(x: float, y: float, size: float, colour: str = INK) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{size:g}" fill="{colour}"/>'


def _eye(x: float, y: float, size: float = 1.8) -> str:
    return _dot(x, y, size) + _dot(x - size / 3, y - size / 3, round(size / 3, 1), "#fff")


def _pair(*left: str) -> str:
    half = "".join(left)
    return f'{half}<g transform="matrix(-1 0 0 1 48 0)">{half}</g>'


def _snout(y: float, size: float, colour: str = INK) -> str:
    mouth = _line(f"M24 {y}v3q-1.5 2-3.5 .8M24 {y + 3}q1.5 2 3.5 .8")
    return mouth + _oval(24, y, size, round(size * 0.7, 1), colour)


def _suit(suit: str, colour: str) -> str:
    return f'<g transform="translate(11.5 11.5) scale(.25)">{_shape(SUITS[suit], colour)}</g>'


#: A background, then the shapes from back to front. Birds in profile sit on the right, facing in.
EMBLEMS = {
    "Frog": (
        _SAND,
        _oval(24, 50, 14, 13, "#4f8a45"),
        _oval(24, 28, 17, 11.5, "#69a653"),
        _pair(_dot(15, 17, 6.5, "#69a653"), _dot(15, 17, 4.3, PAPER), _eye(15.4, 17, 2.4)),
        _pair(_dot(22, 25.5, 0.7), _oval(11.5, 28, 2.4, 1.6, _PINK)),
        _line("M15 30Q24 37 33 30", width=1.3),
    ),
    "Mouse": (
        _MOSS,
        _oval(24, 50, 12, 13, "#7d7a80"),
        _pair(_dot(13, 16, 8.5, "#97949b"), _dot(13, 16, 5.5, _PINK)),
        _shape("M24 16C33 16 36 22 35 28S28 40 24 40S14 34 13 28S15 16 24 16", "#a9a6ad"),
        _pair(_eye(19, 27), _line("M20 35L10 33M20 36.5L11 38.5", width=0.6)),
        _dot(24, 36.5, 2.3, "#d9746b"),
    ),
    "Chick": (
        _SKY,
        _line("M24 14Q23 9 19.5 8M24 14V6.5M24 14Q25 9 28.5 8", "#e9b62f", 2.2),
        _oval(24, 47, 18, 14, "#e9b62f"),
        _dot(24, 26, 13.5, "#f7d154"),
        _pair(_eye(18, 24), _oval(15, 29, 2.4, 1.6, "#f0a468")),
        _shape("M24 25.5L28.5 28.5L24 33.5L19.5 28.5Z", _ORANGE),
    ),
    "Hare": (
        _MOSS,
        _oval(24, 52, 13, 13, "#93683f"),
        _pair(
            _shape("M22 24C13 20 11 8 15 3C21 6 23 15 22 24", "#b08252"),
            _shape("M20.4 20C16 17 14.5 11 15.8 7C19 10 20.5 15 20.4 20", _PINK),
        ),
        _shape("M24 19C32 19 35 27 35 33S29 42 24 42S13 39 13 33S16 19 24 19", "#b08252"),
        _oval(24, 36.5, 6.5, 5, PAPER),
        _pair(_eye(18.5, 29)),
        _snout(34, 2, "#a8524b"),
    ),
    "Otter": (
        _SKY,
        _oval(24, 48, 13, 20, "#6f4a30"),
        _pair(_dot(11, 16.5, 3.4, "#6f4a30")),
        _oval(24, 23.5, 15, 12.5, "#875c3c"),
        _oval(24, 47, 7.5, 13, "#dcc39d"),
        _oval(24, 29.5, 10.5, 6.8, "#f0e0c2"),
        _pair(_eye(17.5, 21), _line("M17 28L7 26.5M17 30L7.5 32", width=0.6)),
        _snout(26, 3.2),
    ),
    "Finch": (
        _SAND,
        _shape("M14 24C14 6 37 7 38 23C40 31 46 36 48 48H15C12 40 15 32 14 24", "#b58a5a"),
        _oval(24, 22, 10, 10.5, PAPER),
        _shape("M19 12C28 7 39 13 38 25L33 30C35 20 29 14 19 12", INK),
        _shape("M19 12C25 13 26 18 24 22C25 27 21 31 15.5 29C13 23 13 16 19 12", _RED),
        _shape("M15.5 18L5 23L15.5 26Q18 22 15.5 18", "#c98f6b"),
        _shape("M27 37Q38 31 48 42V48H32Z", INK),
        _line("M31 40Q37 38 42 43", "#f7d154", 3),
        _eye(20.5, 19.5),
    ),
    "Badger": (
        _ROSE,
        _oval(24, 48, 19, 17, "#767a7e"),
        _pair(_dot(12, 14, 4.6, PAPER), _dot(12, 14, 3.2)),
        _shape("M24 10C34 10 39 18 38 25S29 40 24 40S11 32 10 25S14 10 24 10", PAPER),
        _pair(_shape("M20.5 10.4Q15 11.5 13 15C13 25 18 31 21.5 36Z", INK)),
        _pair(_dot(18, 23, 1.9, PAPER), _dot(18.2, 23, 1.2)),
        _oval(24, 36.5, 3.6, 2.6, INK),
    ),
    "Seal": (
        _SKY,
        _shape("M24 9C36 9 39 19 39 28S42 42 44 48H4C6 42 9 37 9 28S12 9 24 9", "#8492a0"),
        _pair(_oval(20, 31, 5.5, 4.5, "#dfe4e6"), _eye(17, 22.5, 2.6)),
        _pair(_dot(19, 16.5, 0.8, "#dfe4e6"), _line("M18 30L8 29M18 32L9 35", width=0.6)),
        _snout(27.5, 2.6),
        _shape("M0 42Q6 38 12 42T24 42T36 42T48 42V48H0Z", "#4f88a6"),
    ),
    "Puffin": (
        _SKY,
        _shape("M17 17C22 5 40 8 40 24C40 32 45 38 46 48H15C15 40 20 36 18 30", INK),
        _oval(26.5, 22.5, 9.5, 8.5, PAPER),
        _oval(23, 49, 9, 12, PAPER),
        _shape("M19 14.5C11 15 6 21 5 26C9 31 14 32 19.5 31Z", _ORANGE),
        _shape("M19 14.5L15.5 15.2Q14 23 16 31.4L19.5 31Q21 23 19 14.5", "#6b7c8c"),
        _line("M15.5 15.6Q14 23 16 31", "#f7d154", 1.2),
        _line("M6 25.5L19 25M27 20.5L32 22", width=0.7),
        _eye(25.5, 20),
    ),
    "Fox": (
        _SKY,
        _oval(24, 52, 13, 15, "#c45f1f"),
        _pair(_shape("M9 24L10 6L22 15Z", _ORANGE), _shape("M12 18L12.3 10.5L18 15Z", INK)),
        _shape("M24 13C33 13 38 19 42 28L24 41L6 28C10 19 15 13 24 13", _ORANGE),
        _pair(_shape("M6 28C14 25 21 29 22.5 37L24.2 41C17 39 10 34 6 28", PAPER)),
        _pair(_eye(17.5, 24.5)),
        _oval(24, 38.5, 2.7, 2.2, INK),
    ),
    "Bear": (
        _SAND,
        _oval(24, 50, 19, 15, "#573a28"),
        _pair(_dot(12.5, 13.5, 5.5, "#6f4a30"), _dot(12.5, 13.5, 2.8, "#c79d70")),
        _oval(24, 25.5, 15, 14, "#7d5538"),
        _oval(24, 31.5, 7, 6.2, "#d9b78c"),
        _pair(_eye(17.5, 23)),
        _snout(29.5, 3.2),
    ),
    "Heron": (
        _ROSE,
        _line("M30 16C39 22 23 29 26 39", PAPER, 7),
        _shape("M22 39C27 32 42 35 48 44V48H25Z", "#74879a"),
        _oval(27, 16, 8, 5.5, PAPER),
        _shape("M21 14L3 20.5L21.5 19.5Z", "#d98a1f"),
        _shape("M23 11.2C31 7 36 14 44 19C36 18 32 13 23 11.2", INK),
        _line("M26 28L25 30M24.5 33V35", "#74879a"),
        _eye(24.5, 15.2, 1.5),
    ),
    "Lynx": (
        _DUSK,
        _oval(24, 51, 15, 15, "#a97f48"),
        _pair(_shape("M11 23L12 8L22 16Z", "#c99c5e"), _shape("M13.5 18L13.8 12L18.5 16Z", INK)),
        _pair(_line("M12 9L11.5 4.5", width=1.4), _shape("M12 22L6 33L11 33L11 41L22 37Z", PAPER)),
        _oval(24, 26.5, 13, 12.5, "#c99c5e"),
        _oval(24, 34, 6, 4.6, PAPER),
        _pair(_shape("M14 23Q20 21.5 21 27Q15 28 14 23", "#f5e9a8"), _oval(18, 24.8, 1.2, 2, INK)),
        _pair(_line("M14 23Q20 21.5 21 27M22 17V20M12.5 29L15 31")),
        _snout(31.5, 2, "#a8524b"),
    ),
    "Owl": (
        _DUSK,
        _shape("M9 8L18 12Q24 10.5 30 12L39 8C42 22 42 34 40 48H8C6 34 6 22 9 8", "#7a5a3e"),
        _oval(24, 47, 11, 13, "#d9b78c"),
        _pair(_dot(16.8, 23, 7.6, "#f0e0c2"), _dot(17, 23, 4.4, GOLD), _eye(17, 23, 2.7)),
        _shape("M24 25L26.6 28L24 34L21.4 28Z", _ORANGE),
        _line("M18 39l1.5 2 1.5-2M27 39l1.5 2 1.5-2M22.5 43l1.5 2 1.5-2", "#7a5a3e"),
    ),
    "Raven": (
        _SAND,
        _shape("M18 15C24 7 38 10 39 23S46 37 47 48H17L19 39L16 37L18 34L16 31L19 26Z", "#2b3040"),
        _shape("M21 15C13 14.5 6 18 4 23.5C9 23 15 25.5 21 25.5Q23 20 21 15", "#555c6e"),
        _line("M6 22.3L21 21", width=0.7),
        _line("M28 35Q30 42 36 46M33 33Q35 39 40 43", "#66739c", 1.2),
        _dot(26.5, 18.5, 2.4, PAPER),
        _dot(26.2, 18.5, 1.4),
    ),
}  # fmt: skip
OWN = {
    "spade": (GOLD, _suit("S", INK)),
    "heart": (_ROSE, _suit("H", _RED)),
    "cat": (
        _DUSK,
        _oval(24, 50, 12, 13, "#3d4148"),
        _pair(_shape("M9 24L10 7L22 15Z", "#4d525a"), _shape("M12 19L12.5 11.5L18 15Z", _PINK)),
        _oval(24, 26.5, 16, 13, "#4d525a"),
        _pair(_oval(17.5, 25, 3.2, 2.8, GOLD), _oval(17.5, 25, 1.1, 2.4, INK)),
        _pair(_line("M17 31L6 29.5M17 33L7 35", PAPER, 0.6)),
        _line("M24 31v2.5q-1.5 2-3.5 .8M24 33.5q1.5 2 3.5 .8", PAPER),
        _oval(24, 30.5, 1.9, 1.3, _PINK),
    ),
    "dog": (
        _SKY,
        _oval(24, 50, 12, 13, "#c08a4e"),
        _oval(24, 25, 13, 14.5, "#d9a566"),
        _shape("M22.5 11h3L27 26Q33 29 31 35Q24 43 17 35Q15 29 21 26Z", PAPER),
        _pair(_shape("M16 12C7 11 4 25 8 31C13 32 14 20 16 12", "#7a5234"), _eye(18.5, 23)),
        _oval(24, 37, 2.2, 2.8, "#d9746b"),
        _snout(30, 2.8),
    ),
    "panda": (
        _MOSS,
        _oval(24, 50, 15, 13, INK),
        _pair(_dot(12, 14, 5.5)),
        _oval(24, 26, 15.5, 14, PAPER),
        _pair(_shape("M20 20.5C23 24 19 30 15.5 30C11 28 14 19 20 20.5", INK)),
        _pair(_dot(17.8, 24.4, 1.7, PAPER), _dot(18, 24.4, 1)),
        _snout(31, 2.4),
    ),
    "tiger": (
        _SKY,
        _oval(24, 50, 14, 13, "#c96a26"),
        _pair(_dot(12, 14, 5, _ORANGE), _dot(12, 14, 2.6, PAPER)),
        _oval(24, 26, 15.5, 14, _ORANGE),
        _pair(_oval(20.5, 33.5, 6, 5.2, PAPER), _eye(18, 24.5)),
        _pair(_line("M9.5 24l4 1M9.8 29l3.8 -.3M24 15.5h-4M24 19h-2.6", width=1.5)),
        _snout(30, 2.3, "#8a3a2a"),
    ),
    "koala": (
        _ROSE,
        _oval(24, 50, 13, 13, "#7f8990"),
        _pair(_dot(10, 18, 8, "#8f99a0"), _dot(10, 18.5, 4.8, "#e4e4df")),
        _oval(24, 27, 14, 13, "#a3adb3"),
        _pair(_eye(16.8, 25.5, 1.6)),
        _oval(24, 29, 3.8, 5.2, INK),
        _line("M21.5 36q2.5 1.5 5 0"),
    ),
    "pig": (
        _MOSS,
        _oval(24, 50, 13, 13, "#d98f86"),
        _pair(_shape("M10 22L8 9Q17 9 20 15Z", "#d98f86")),
        _oval(24, 26.5, 15, 13.5, "#efb3a8"),
        _oval(24, 30, 6.2, 4.6, "#d9847b"),
        _pair(_eye(17, 23.5), _oval(21.8, 30, 1, 1.6, "#7a3f3a")),
    ),
}  # fmt: skip


def _symbol(name: str, art: str) -> str:
    return f'<symbol id="emblem-{name.capitalize()}" viewBox="0 0 48 48">{art}</symbol>'


def sprites() -> str:
    """`emblem-Own` is whichever the player has chosen, which looks.css shows."""
    drawn = [
        _symbol(name, _shape("M0 0H48V48H0", ground) + "".join(shapes))
        for name, (ground, *shapes) in (EMBLEMS | OWN).items()
    ]
    own = [f'<use href="#emblem-{n.capitalize()}" style="display:var(--{n},none)"/>' for n in OWN]
    return "".join(drawn) + _symbol("own", "".join(own))
