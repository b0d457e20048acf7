"""Hints, reviews and same-cards comparisons, from what one seat could know."""
