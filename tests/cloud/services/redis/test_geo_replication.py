def test_every_member_lists_the_group_until_it_is_unlinked(azure):
    clusters = [azure.id(f"Microsoft.Cache/redisEnterprise/{name}") for name in ("one", "two")]
    one, two = databases = [f"{cluster}/databases/default" for cluster in clusters]
    for cluster, database in zip(clusters, databases, strict=True):
        azure.put(cluster, {"location": "eastus"})
        azure.put(database, {})

    def members(database):
        return [each["id"] for each in azure.get(database)["properties"]["geoReplication"]["linkedDatabases"]]

    group = {"geoReplication": {"linkedDatabases": [{"id": one}, {"id": two}]}}
    azure.cloud.arm("POST", f"{one}/forceLinkToReplicationGroup", group)
    assert members(one) == members(two) == databases
    azure.cloud.arm("POST", f"{one}/forceUnlink", {"ids": [two]})
    assert (members(one), members(two)) == ([one], [two])
