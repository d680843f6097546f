"""The stored model: its format, and how older ones are read."""
