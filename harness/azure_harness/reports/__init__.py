"""Turns results into words for people."""
