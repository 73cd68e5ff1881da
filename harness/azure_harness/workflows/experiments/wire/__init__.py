"""How two runs differ on the wire, once order, polling and chance are taken out."""
