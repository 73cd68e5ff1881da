"""Microsoft.Network: virtual networks, security groups, route tables, public IPs and interfaces."""
