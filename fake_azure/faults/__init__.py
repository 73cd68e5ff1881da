"""Faults on demand: a `Match` chooses a request, and a `Fault` decides what becomes of it.

Nothing here waits or does I/O. A fault returns an `Instruction`, and the transport carries it out.
"""
