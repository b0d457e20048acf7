"""The rules of the game: immutable values, no input or output."""
