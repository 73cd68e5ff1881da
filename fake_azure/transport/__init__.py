"""Adapters that carry requests to a cloud."""
