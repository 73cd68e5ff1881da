"""API Management: revisions of APIs, and secret values."""
