"""The built page with its scripts off, showing screens that were drawn without a browser."""

from contextlib import contextmanager
from functools import cache

from tests.browser.hosting import Host
from tests.browser.panel_scenes import panel_scenes
from tests.browser.scenes import scenes
from tests.browser.study_scenes import study_scenes

_SHOW = """([table, sheet]) => {
  if (table) app.innerHTML = table;
  if (!sheet) return panel.close();
  panel.innerHTML = `<div>${sheet}</div>`;
  if (!panel.open) panel.showModal();
}"""
tables = cache(scenes)


@cache
def studies():
    return dict(study_scenes())


@cache
def panels():
    return panel_scenes() | studies()


@contextmanager
def still_page(browser, **options):
    with Host() as host, browser.new_context(reduced_motion="reduce", **options) as context:
        page = context.new_page()
        page.route("**/*.js", lambda route: route.abort())
        page.goto(host.address)
        page.evaluate("document.getElementById('failed').hidden = true")
        page.evaluate("Promise.all([...document.fonts].map((face) => face.load())).then(() => {})")
        yield page


def show(page, table=None, panel=None):
    page.evaluate(_SHOW, [table, panel])


def at_each(page, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height
