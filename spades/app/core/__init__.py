"""What every feature stands on. It knows each only by its `Feature` record."""
