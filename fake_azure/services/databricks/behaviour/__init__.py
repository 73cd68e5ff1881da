"""What Azure does for a workspace."""
