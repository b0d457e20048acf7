"""An invitation's code: the table's secret, the host's public key and a checksum, in base 32."""

from base64 import b32decode, b32encode
from zlib import crc32

from spades.game.errors import MalformedError

#: Whatever follows this many characters is the rest of somebody's message.
_LENGTH = 80


def _check(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)[:2]


def invitation(secret: str, host: str) -> str:
    data = bytes.fromhex(secret + host)
    return f"#table={b32encode(data + _check(data)).decode().lower()}"


def read_invitation(code: str) -> tuple[str, str]:
    try:
        data = b32decode(code[:_LENGTH].upper())
    except ValueError:
        data = b""
    if len(data) != 50 or data[48:] != _check(data[:48]):
        raise MalformedError("That invitation is incomplete. Ask for it again, and copy all of it.")
    return data[:16].hex(), data[16:48].hex()
