"""The sources of Curio's pictures. Run `python3 -m art` from the repository root."""
