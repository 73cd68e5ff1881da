"""Microsoft.ContainerService: AKS clusters, their node pools, and what Azure makes for them."""
