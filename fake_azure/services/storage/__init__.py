"""Storage: accounts through Resource Manager, and their data planes."""
