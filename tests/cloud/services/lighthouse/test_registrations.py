def test_an_assignment_needs_its_definition(azure):
    provider = f"{azure.subscription}/providers/Microsoft.ManagedServices"
    definition, assignment = f"{provider}/registrationDefinitions/a", f"{provider}/registrationAssignments/b"
    body = {"properties": {"registrationDefinitionId": definition}}
    azure.refused("lighthouse.definition-exists", "PUT", assignment, body)

    azure.put(definition, {"properties": {"registrationDefinitionName": "support"}})
    assert azure.put(assignment, body)["properties"]["registrationDefinitionId"] == definition
