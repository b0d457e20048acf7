"""The brokers that a build may name. Uses only the standard library."""

import re
from argparse import ArgumentTypeError

#: Only what a Content-Security-Policy can name: no password, and no IPv6 number.
_ADDRESS = re.compile(
    r"(?P<origin>wss?://[a-z0-9-]+(\.[a-z0-9-]+)*(:(?P<port>\d{1,5}))?)(/[\w.~%/?=&-]*)?", re.ASCII
)


def _parts(text: str) -> re.Match[str]:
    parts = _ADDRESS.fullmatch(text)
    if not parts or not 0 < int(parts["port"] or 80) < 65536:
        raise ArgumentTypeError(
            f"{text!r} is not a ws:// or wss:// address such as wss://relay.example.org/mqtt"
        )
    return parts


def checked(text: str) -> str:
    return _parts(text).string


def origin(relay: str) -> str:
    return _parts(relay)["origin"]
