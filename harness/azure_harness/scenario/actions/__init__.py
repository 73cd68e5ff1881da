"""What a step can do, one module each. Every action ends in an Acted."""
