"""Microsoft.NetApp: the volumes of a volume group, and replication between volumes."""
