"""Ends the harness in every way, at chosen moments. Fails if anything is left running."""
