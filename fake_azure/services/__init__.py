"""Behaviour, one package per Azure service.

Every module below is imported and searched for rules and hooks, so a new file needs no registration.
"""
