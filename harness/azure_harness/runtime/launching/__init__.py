"""Runs Terraform: one command in, one typed result out."""
