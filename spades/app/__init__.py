"""One person's client: a small core, and a folder for each feature."""
