"""API Management: revisions of APIs, secret values and soft delete."""
