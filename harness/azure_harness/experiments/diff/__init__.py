"""Gets two runs, live or saved, and tells how they differ on the wire."""
