"""A table shared between devices: the host's browser holds it, and letters pass to each guest."""
