"""An invitation's code: the table's secret, the host's public key and a checksum, in base 32."""

from base64 import b32decode, b32encode
from zlib import crc32

from spades.game.errors import MalformedError

LENGTH = 80


def _check(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)[:2]


def invitation(secret: str, host: str) -> str:
    data = bytes.fromhex(secret + host)
    return f"#table={b32encode(data + _check(data)).decode().lower()}"


def _data(code: str) -> bytes:
    """Whatever follows the code is the rest of somebody's message."""
    try:
        return b32decode(code[:LENGTH].upper())
    except ValueError:
        return b""


def is_invitation(code: str) -> bool:
    return len(data := _data(code)) == 50 and data[48:] == _check(data[:48])


def read_invitation(code: str) -> tuple[str, str]:
    if not is_invitation(code):
        raise MalformedError("That invitation is incomplete. Ask for it again, and copy all of it.")
    return _data(code)[:16].hex(), _data(code)[16:48].hex()
