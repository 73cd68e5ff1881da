"""`make interrupts`: `cases` says what is tried, `moments` when, and `watched` finds the survivors."""
