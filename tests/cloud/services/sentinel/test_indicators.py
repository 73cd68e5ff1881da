def test_azure_names_each_indicator_and_a_query_lists_them(azure):
    workspace = azure.id("Microsoft.OperationalInsights/workspaces/logs")
    azure.put(workspace, {"location": "eastus"})
    main = f"{workspace}/providers/Microsoft.SecurityInsights/threatIntelligence/main"
    body = {"kind": "indicator", "properties": {"validFrom": "Wed, 14 Dec 2022 16:00:00 +0000"}}
    first, second = (azure.ok("POST", f"{main}/createIndicator", body) for _ in range(2))
    assert first["properties"]["validFrom"] == "2022-12-14T16:00:00+00:00"
    azure.delete(first["id"])
    assert azure.ok("POST", f"{main}/queryIndicators", {})["value"] == [second]
    assert azure.cloud.arm("POST", f"{main}/queryIndicators", {"keywords": ["x"]}).status == 501
