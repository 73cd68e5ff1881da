"""Checks a root module on a copy: it must apply, settle and destroy."""
