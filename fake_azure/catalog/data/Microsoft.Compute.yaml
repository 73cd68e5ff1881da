shared:
  depth: rules
  api_versions: ["2015-05-01-preview", "2015-06-15", "2017-03-30", "2019-07-01", "2020-06-01", "2021-07-01",
                 "2021-11-01", "2023-03-01", "2024-03-01", "2024-11-01"]
  put: {poll: status}
  patch: {poll: status}
  delete: {status: 202, poll: both}
types:
  virtualMachines:
    computed:
      properties.vmId: "{guid}"
      properties.timeCreated: "{timestamp}"
    defaults:
      properties:
        storageProfile: {dataDisks: []}
    read_only: [properties.instanceView]
    write_only: [properties.osProfile.adminPassword, properties.osProfile.customData]

  virtualMachines/extensions:
    tracked: true
    inline: {at: resources, on_parent_put: ignore}
    defaults:
      properties:
        autoUpgradeMinorVersion: false
    read_only: [properties.instanceView]
    write_only: [properties.protectedSettings]

  disks:
    api_versions: ["2016-04-30-preview", "2017-03-30", "2019-07-01", "2020-05-01", "2022-03-02", "2023-04-02",
                   "2024-03-02"]
    put: {created: 202, updated: 202, poll: both}
    patch: {updated: 202, poll: both}
    computed:
      properties.uniqueId: "{guid}"
      properties.timeCreated: "{timestamp}"
    defaults:
      sku: {name: Standard_LRS}
      properties:
        encryption: {type: EncryptionAtRestWithPlatformKey}
        networkAccessPolicy: AllowAll
        publicNetworkAccess: Enabled
    read_only: [managedBy, managedByExtended, properties.diskSizeBytes, properties.diskState]

  availabilitySets:
    provisioning_state: false
    put: {created: 200}
    patch: {}
    delete: {}
    defaults:
      sku: {name: Classic}
      properties:
        platformFaultDomainCount: 2
        platformUpdateDomainCount: 5
    read_only: [properties.virtualMachines]
  # From here on, types have a shape and no rules.
  capacityReservationGroups:
    <<: &shape {depth: shape, put: {}, patch: {}, delete: {}}
    provisioning_state: false
  capacityReservationGroups/capacityReservations: {<<: *shape, inherits_location: true}
  diskAccesses: {<<: *shape, put: {created: 200}}
  diskEncryptionSets: {<<: *shape, put: {created: 200}}
  galleries: {<<: *shape, commands: {share: {status: 202, poll: both}}}
  galleries/applications: {<<: *shape, inherits_location: true, provisioning_state: false}
  galleries/applications/versions: {<<: *shape, inherits_location: true}
  galleries/images: {<<: *shape, inherits_location: true}
  galleries/images/versions: {<<: *shape, inherits_location: true}
  hostGroups: {<<: *shape, provisioning_state: false}
  hostGroups/hosts: {<<: *shape, inherits_location: true}
  images: {<<: *shape}
  proximityPlacementGroups: {<<: *shape, provisioning_state: false}
  restorePointCollections: {<<: *shape}
  restorePointCollections/restorePoints: {<<: *shape, put: {updated: 201}}
  snapshots:
    <<: *shape
    put: {created: 200}
    commands: {beginGetAccess: {status: 202, poll: both}, endGetAccess: {status: 202, poll: both}}
  sshPublicKeys: {<<: *shape, provisioning_state: false}
  virtualMachines/runCommands: {<<: *shape, inherits_location: true}
  virtualMachineScaleSets:
    <<: *shape
    commands:
      deallocate: {status: 202, poll: both}
      manualupgrade: {status: 202, poll: both}
      osRollingUpgrade: {status: 202, poll: both}
      poweroff: {status: 202, poll: both}
      reimage: {status: 202, poll: both}
      restart: {status: 202, poll: both}
      rollingUpgrades/cancel: {status: 202, poll: both}
      start: {status: 202, poll: both}
  virtualMachineScaleSets/extensions: {<<: *shape}
  virtualMachineScaleSets/virtualMachines:
    <<: *shape
    put: {created: 200}
    inherits_location: true
    commands:
      deallocate: {status: 202, poll: both}
      poweroff: {status: 202, poll: both}
      reimage: {status: 202, poll: both}
      restart: {status: 202, poll: both}
      start: {status: 202, poll: both}
