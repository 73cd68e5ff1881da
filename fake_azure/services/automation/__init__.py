"""Microsoft.Automation: scripts, job schedules, webhooks and encrypted variables."""
