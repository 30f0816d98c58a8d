"""The pictures that only `games/expedition` uses."""
