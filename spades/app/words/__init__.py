"""Where actions, events, score lines and reasons become words."""
