"""What a step can do. Every action ends in an ActionResult."""
