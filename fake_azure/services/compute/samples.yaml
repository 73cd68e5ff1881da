# Valid resources for the rules' examples. The first of each type is its smallest body.
samples:
  machine:
    type: Microsoft.Compute/virtualMachines
    body:
      properties.hardwareProfile.vmSize: Standard_B2s
      properties.networkProfile.networkInterfaces: [{id: $interface}]
  machine_extension:
    type: Microsoft.Compute/virtualMachines/extensions
    body: {properties.publisher: Microsoft.Azure.Extensions, properties.type: CustomScript}
  disk:
    type: Microsoft.Compute/disks
    body: {properties.creationData.createOption: Empty, properties.diskSizeGB: 64}
  availability_set:
    type: Microsoft.Compute/availabilitySets
