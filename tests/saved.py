"""Saves and exports that released versions made."""

import json

from spades.app.backup import file as backup
from spades.app.features import FEATURES
from tests.games import ROOT, Page

FIXTURES = ROOT / "tests/cases"
#: The last release's, once today's game has opened and written them.
_OPENED = Page(storage=json.loads((FIXTURES / "storage-v2.json").read_text()))
STORAGE, EXPORT = _OPENED.storage, backup.export(_OPENED.profile, FEATURES)
OLD_STORAGE = json.loads((FIXTURES / "storage-v1.json").read_text())
OLD_EXPORT = (FIXTURES / "export-v1.json").read_text()
