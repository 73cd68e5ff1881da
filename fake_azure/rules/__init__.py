"""Rules as data: their form, their expressions, and the checks that they become."""
