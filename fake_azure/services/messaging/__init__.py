"""Event Hubs and Service Bus: what their catalog entries cannot say."""
