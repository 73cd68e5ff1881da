"""Training labs: a scenario played up to the trouble, handed to a learner, and graded by its outcome."""
