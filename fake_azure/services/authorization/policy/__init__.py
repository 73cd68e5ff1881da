"""Azure Policy: definitions, assignments and exemptions, and what they do to a request."""
