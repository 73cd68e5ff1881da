"""Reads files as people save them, and writes files so that nothing is lost. The harness shares these."""
