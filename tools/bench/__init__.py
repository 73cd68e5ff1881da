"""`make bench`: measures speed against its targets. docs/speed.md gives the method."""
