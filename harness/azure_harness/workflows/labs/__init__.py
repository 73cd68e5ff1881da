"""Training labs: a scenario run up to the trouble, handed to a learner, and graded by its outcome."""
