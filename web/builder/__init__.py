"""Builds the static site. Run it through build.py, which sets up what it needs."""
