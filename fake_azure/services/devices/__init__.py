"""Microsoft.Devices: IoT hubs and device provisioning services."""
