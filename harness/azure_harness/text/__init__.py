"""Words for people, which any layer may need: phrases, escaping, and what Azure answered."""
