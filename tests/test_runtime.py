"""What the built site ships of other people's work."""

import pytest

from tests.browser.hosting import DIST

RUNTIME = next(DIST.glob("runtime-*"))


@pytest.mark.parametrize("name", ["pyodide.js", "pyodide.asm.js"])
def test_pyodide_keeps_its_guard_against_crashing_on_ios(name):
    """Each of these files has a WebAssembly GC module, which it must not load on iOS."""
    guarded = "/iPad|iPhone|iPod/.test(navigator.userAgent)" in (RUNTIME / name).read_text("utf-8")
    assert guarded
