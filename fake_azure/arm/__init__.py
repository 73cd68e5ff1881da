"""The Azure Resource Manager gateway, and the one life cycle that every resource type shares."""
