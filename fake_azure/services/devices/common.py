HUB = "Microsoft.Devices/IotHubs"
PROVISIONING_SERVICE = "Microsoft.Devices/provisioningServices"
