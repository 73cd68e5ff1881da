"""Runs things: a cloud, confined processes, Terraform and the steps of a workflow.

Scripts that have no site packages import from here, so this file imports nothing.
"""
