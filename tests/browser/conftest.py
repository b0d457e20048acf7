import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosting import DIST, THRIFTY, Host
from tests.browser.table import Table

PATIENCE = 60_000
QUICK_COACH = b"""
from spades.app.core import thinker
from spades.bots.casual import casual
from spades.coach.advice import Advice

def grade(view, action, seating):
    yield
    if len(view.tricks) < 2:
        return thinker.Grade("costly", action, 12, 0, Advice(action))
    return thinker.Grade("same", action)

def replayed(hand, *_):
    yield
    return hand.rewound().played_out([casual] * 4)

thinker.grade, thinker.replayed = grade, replayed
"""
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def playwright():
    assert DIST.exists(), "Build the site first: python3 build.py"
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**THRIFTY) as launched:
        yield launched


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def quick_coach(host):
    """For tests of other things: a stand-in grades each hand."""
    host.more_python = QUICK_COACH


@pytest.fixture
def quick_page(quick_coach):
    """Nor is anything kept for offline play."""


@pytest.fixture
def new_table(browser, host, request):
    """Makes a table in a fresh browser profile. Any error on its pages fails the test."""
    contexts, errors = [], []

    def make(address=None, script=None, faults_expected=False, **options):
        if "quick_page" in request.fixturenames:
            options["service_workers"] = "block"
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        if script:
            context.add_init_script(script)
        if not faults_expected:
            context.on("weberror", lambda error: errors.append(error.error))
            context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return Table(context.new_page(), address or host.address)

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(new_table):
    return new_table()
