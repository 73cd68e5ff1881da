"""One folder per Azure service: its types, its facts, and the Python for what data cannot say.

Every module below is imported and searched for rules and hooks, so a new file needs no registration. A folder
with Python in it has an `__init__.py`, without which import-linter would not look inside. What its modules
share is in its `common.py`, and the modules beside the folders hold what several services share.
"""
