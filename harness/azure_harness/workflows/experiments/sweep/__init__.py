"""Strikes each write of an apply with each kind of fault, and says what the next apply makes of it."""
