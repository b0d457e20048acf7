"""One game in progress, and who sits in each seat."""
