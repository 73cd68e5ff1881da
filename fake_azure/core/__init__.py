"""What every part of the cloud shares: messages, ids, the store, rules, hooks and the journal."""
