"""Sign-in, and the little of the directory that clients read before their first resource."""
