"""Microsoft.IoTCentral: the part of an application's own API that azurerm uses."""
