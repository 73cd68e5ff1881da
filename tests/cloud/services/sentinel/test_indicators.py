def test_azure_names_each_indicator_and_a_query_lists_them(azure):
    workspace = azure.id("Microsoft.OperationalInsights/workspaces/logs")
    azure.put(workspace, {"location": "eastus"})
    main = f"{workspace}/providers/Microsoft.SecurityInsights/threatIntelligence/main"
    first, second = (azure.ok("POST", f"{main}/createIndicator", {"kind": "indicator"}) for _ in range(2))
    azure.delete(first["id"])
    assert azure.ok("POST", f"{main}/queryIndicators", {})["value"] == [second]
    assert azure.cloud.arm("POST", f"{main}/queryIndicators", {"keywords": ["x"]}).status == 501
