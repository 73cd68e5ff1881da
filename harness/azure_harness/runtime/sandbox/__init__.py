"""A running cloud, with an environment and a `terraform` that lead nowhere else."""
