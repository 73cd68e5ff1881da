"""Turns results into output: the console, report files and the dashboard. It runs nothing."""
