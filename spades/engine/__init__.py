"""The packed position, and all that the bots work out from it, compiled to WebAssembly."""
