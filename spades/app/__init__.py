"""The game as the page shows it: session, saves, statistics and screens."""
