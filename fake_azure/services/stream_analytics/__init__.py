"""Microsoft.StreamAnalytics."""
