"""PaloAltoNetworks.Cloudngfw: firewall rules."""
