"""What the data planes of several services share."""
