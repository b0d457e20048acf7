"""What PyScript runs in the worker: it offers the page these two functions."""

from web import browser

handle, supply = browser.handle, browser.supply
__export__ = ["handle", "supply"]
