"""Measuring and training the bots. Never sent to the browser."""
