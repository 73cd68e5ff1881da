"""Skips the time that providers spend waiting. The gate imports from here, so this file imports nothing."""
