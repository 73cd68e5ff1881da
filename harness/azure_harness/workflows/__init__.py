"""What a user asks for: a check, a scenario, a lab or an experiment. None of them prints."""
