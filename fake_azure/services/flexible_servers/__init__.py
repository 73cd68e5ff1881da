"""Flexible servers for PostgreSQL and MySQL."""
