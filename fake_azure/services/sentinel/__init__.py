"""Microsoft.SecurityInsights: threat indicators."""
