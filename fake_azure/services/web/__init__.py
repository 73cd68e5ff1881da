"""App Service: plans, apps and their slots."""
