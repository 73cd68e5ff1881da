"""Runs a subject under many versions, and groups those that behave alike."""
