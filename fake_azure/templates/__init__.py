"""ARM templates: their JSON dialect, their expression language and their expansion into resources."""
