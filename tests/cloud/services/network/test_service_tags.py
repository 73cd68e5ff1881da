from ipaddress import ip_network


def test_a_global_tag_holds_its_regional_ones_and_no_range_is_used_twice(azure):
    listed = azure.get(f"{azure.subscription}/providers/Microsoft.Network/locations/eastus/serviceTags")
    tags = {tag["name"]: tag["properties"] for tag in listed["values"]}

    assert (tags["Storage"]["region"], tags["Storage.WestEurope"]["region"]) == ("", "westeurope")
    assert set(tags["Storage.WestEurope"]["addressPrefixes"]) < set(tags["Storage"]["addressPrefixes"])
    ranges = [
        ip_network(each) for tag in tags.values() if not tag["region"] for each in tag["addressPrefixes"]
    ]
    assert len(set(ranges)) == len(ranges)
    assert {each.version for each in ranges} == {4, 6}
