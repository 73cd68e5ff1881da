"""Behaviour, one package per Azure service. What a package's modules share is in its `common.py`.

Every module below is imported and searched for rules and hooks, so a new file needs no registration. The
modules beside the packages hold what several services share.
"""
