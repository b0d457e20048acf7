"""The learned players: a packed position, small integer networks and a search."""
