"""Compiles the kernel with Numba: to WebAssembly for play, and for this processor in training."""

import re
from hashlib import sha256
from pathlib import Path

ENGINE = Path(__file__).parent.parent
SOURCES = ("position.py", "stakes.py", "layout.py", "kernel/*.py", "compiler/*.py")


def fingerprint() -> bytes:
    """Of the source, less its comments and docstrings. The module ends with it."""
    paths = [path for pattern in SOURCES for path in sorted(ENGINE.glob(pattern))]
    text = "".join(path.read_text("utf-8") for path in paths)
    code = re.sub(r'(?s:"{3}.*?"{3})|(?m:(^| )#.*)', "", text)
    return sha256("\n".join(filter(None, map(str.rstrip, code.splitlines()))).encode()).digest()
