"""One person's client: their profile, panels, coach and wording."""
