shared:
  api_versions: ["2022-02-01", "2023-10-01"]
types:
  sqlVirtualMachineGroups: {}
  sqlVirtualMachineGroups/availabilityGroupListeners: {}
  sqlVirtualMachines: {}
