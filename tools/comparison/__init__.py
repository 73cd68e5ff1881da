"""`make repeat` and `make real-time`: whether several runs of a scenario end alike."""
