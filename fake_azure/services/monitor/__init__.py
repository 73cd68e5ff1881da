"""Azure Monitor: Log Analytics, Application Insights and diagnostic settings."""
