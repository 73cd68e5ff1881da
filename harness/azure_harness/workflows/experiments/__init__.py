"""Experiments on providers: many runs of one subject, compared."""
