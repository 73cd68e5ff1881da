"""Bot Service: the identity providers to which a bot can connect."""
