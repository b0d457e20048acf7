"""Reads the built site's notices."""

import re

from tests.browser.hosting import DIST


def notices():
    """The texts of NOTICES.txt by their headings."""
    _, *parts = re.split(r"(?m)^#{78}\n(.+)\n#{78}\n", (DIST / "NOTICES.txt").read_text("utf-8"))
    return dict(zip(parts[::2], parts[1::2], strict=True))
