"""API Management's resource types."""

SERVICE = "Microsoft.ApiManagement/service"
API = f"{SERVICE}/apis"
