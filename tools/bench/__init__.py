"""`make bench`: measures speed and load against their targets. docs/speed.md gives the method."""
