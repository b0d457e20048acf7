"""What is imported only when it is first used."""

import re

from spades.app.late import Late
from tests.browser.hosting import ROOT


def test_every_late_name_is_that_of_a_function():
    """No type checker follows these names."""
    source = "".join(path.read_text("utf-8") for path in (ROOT / "spades").rglob("*.py"))
    paths = re.findall(r'\bLate\(\s*"(.+?)"', source)
    assert "commands.scorepad.start" in paths
    assert [path for path in paths if not callable(Late(path).load())] == []
