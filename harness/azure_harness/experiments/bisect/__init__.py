"""Finds the first release in a range at which a subject behaves differently."""
