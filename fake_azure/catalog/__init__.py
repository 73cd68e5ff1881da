"""What each resource type looks like on the wire. The facts are in `data/`, one file per namespace."""
