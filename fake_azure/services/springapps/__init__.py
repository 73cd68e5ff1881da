"""Spring Apps: which deployments are active, and which monitors are on for every app."""
