# behaviour.py applies this.
namespace: Microsoft.Devices
rules:
  - name: devices.connection-keys-masked
    says: >-
      IoT Hub and its provisioning service show the key in a connection string as ****, and add the port 5671
      to a Service Bus address.
    confidence: reported
    evidence:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/HEAD/internal/services/iothub/iothub_resource.go
    caveat: Azure may also reorder the parts of a storage connection string.
