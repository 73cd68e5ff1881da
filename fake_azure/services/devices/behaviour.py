"""The types that every part of the service shares."""

HUB = "Microsoft.Devices/IotHubs"
PROVISIONING_SERVICE = "Microsoft.Devices/provisioningServices"
