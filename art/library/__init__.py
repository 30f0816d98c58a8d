"""The models, textures and grades of games/library, and of the overhead template."""
