"""What the server offers about the fake itself, apart from anything that Azure serves."""
