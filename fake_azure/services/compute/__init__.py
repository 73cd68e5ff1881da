"""Microsoft.Compute: virtual machines, and the disks, interfaces and availability sets that they hold."""
