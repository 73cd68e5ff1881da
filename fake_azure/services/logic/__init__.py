"""Logic Apps: the URLs that start a workflow."""
