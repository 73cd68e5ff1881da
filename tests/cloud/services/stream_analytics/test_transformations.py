def test_a_transformation_is_one_thing_by_either_url(azure):
    job = azure.id("Microsoft.StreamAnalytics/streamingJobs/clicks")
    transformation = {"name": "main", "properties": {"query": "SELECT 1", "streamingUnits": 3}}
    azure.put(job, {"location": "eastus", "properties": {"transformation": transformation}})
    azure.ok("PATCH", f"{job}/transformations/main", {"properties": {"query": "SELECT 2"}})
    shown = azure.get(job)["properties"]["transformation"]["properties"]
    assert shown == {"query": "SELECT 2", "streamingUnits": 3}


def test_a_name_that_no_url_could_reach_is_refused(azure):
    body = {"location": "eastus", "properties": {"transformation": {"name": "a/b"}}}
    azure.refused("arm.body-is-json", "PUT", azure.id("Microsoft.StreamAnalytics/streamingJobs/clicks"), body)
