"""Microsoft.Chaos: the faults that experiments can name. None is ever injected."""
