"""Getting better: puzzles, past mistakes, a rating, match reports and the analysis board.

None of it is imported before the first bid, and its records are read only when they are wanted.
"""
