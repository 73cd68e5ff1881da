def test_a_feature_is_registered_and_unregistered(azure):
    path = f"{azure.subscription}/providers/Microsoft.Features/providers/Microsoft.Compute/features/Preview"
    assert azure.get(path)["properties"]["state"] == "NotRegistered"
    for verb, state in [("register", "Registered"), ("unregister", "Unregistered")]:
        azure.ok("POST", f"{path}/{verb}")
        assert azure.get(path)["properties"]["state"] == state
    assert azure.names(path.removesuffix("/Preview")) == ["Microsoft.Compute/Preview"]
