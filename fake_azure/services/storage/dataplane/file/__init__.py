"""The file service: shares, directories and files."""
