"""`make bench`: measures speed and load against their targets. docs/speed.md has the figures.

Run it on an idle machine. Each row's method is in its module. The tools are installed and Python's bytecode
is compiled beforehand, as `pip install` does: a checkout without bytecode compiles at every start.
"""
