namespace: Microsoft.LabServices
shared:
  api_versions: ["2022-08-01"]
types:
  labPlans: {}
  labs:
    write_only:
      - properties.virtualMachineProfile.adminUser.password
      - properties.virtualMachineProfile.nonAdminUser.password
  labs/schedules: {}
  labs/users: {}
