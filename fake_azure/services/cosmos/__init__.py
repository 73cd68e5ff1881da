"""Cosmos DB: accounts, and the throughput of what they hold."""
