"""The rules and the lessons. They are written into the page when it is built, so need no Python."""
