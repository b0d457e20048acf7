"""The brokers that a build may name. Uses only the standard library."""

import re
from argparse import ArgumentTypeError
from urllib.parse import unquote

#: Only a host that a Content-Security-Policy can name, so no IPv6 number.
_ADDRESS = re.compile(
    r"(?P<scheme>wss?://)((?P<login>.*)@)?"
    r"(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*(:(?P<port>\d{1,5}))?)(/[\w.~%/?=&-]*)?",
    re.ASCII,
)
_LOGIN = re.compile(r"(?!:)([^\s\\/?#@%]|%[0-9A-Fa-f]{2})+")


def _parts(text: str) -> re.Match[str]:
    parts = _ADDRESS.fullmatch(text)
    if not parts or not 0 < int(parts["port"] or 80) < 65536:
        raise ArgumentTypeError(
            f"{text!r} is not a ws:// or wss:// address such as wss://relay.example.org/mqtt"
        )
    login = parts["login"]
    if login is not None and (not _LOGIN.fullmatch(login) or "\ufffd" in unquote(login)):
        raise ArgumentTypeError(
            "write wss://NAME:PASSWORD@HOST, with any space or % @ / \\ ? # in the name or "
            "password percent-encoded, such as %40 for @"
        )
    return parts


def checked(text: str) -> str:
    return _parts(text).string


def origin(relay: str) -> str:
    return "".join(_parts(relay).group("scheme", "host"))
