"""The `spades` command: its options, the bot protocol, and the server with its relay."""
