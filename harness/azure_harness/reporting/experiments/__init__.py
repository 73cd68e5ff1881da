"""Each experiment's result as lines, as JSON and as a page."""
