"""Container registries, container groups and container apps."""
