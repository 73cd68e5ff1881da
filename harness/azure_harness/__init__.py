"""Drives real Terraform against a fake Azure. The command line is its public interface."""
