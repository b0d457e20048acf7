"""The name that a build may give its saves. Uses only the standard library."""

import re
from argparse import ArgumentTypeError


def save_name(text: str) -> str:
    # It stands for the folder in keys and in the names of caches, which colons and spaces divide.
    if not re.fullmatch(r"[\w.~%/-]{1,200}", name := text.strip(), re.ASCII):
        raise ArgumentTypeError(f"{text!r} is not a name such as my-spades, or a folder's path")
    return name
