# Policy aliases that do not spell their path. For each, the path below `properties` by resource type.
Microsoft.Compute/virtualMachines/sku.name:
  Microsoft.Compute/virtualMachines: hardwareProfile.vmSize
Microsoft.Compute/virtualMachines/osDisk.uri:
  Microsoft.Compute/virtualMachines: storageProfile.osDisk.vhd.uri
Microsoft.Compute/licenseType:
  Microsoft.Compute/virtualMachines: licenseType
  Microsoft.Compute/virtualMachineScaleSets: virtualMachineProfile.licenseType
Microsoft.Storage/storageAccounts/enableBlobEncryption:
  Microsoft.Storage/storageAccounts: encryption.services.blob.enabled
Microsoft.Storage/storageAccounts/enableFileEncryption:
  Microsoft.Storage/storageAccounts: encryption.services.file.enabled
Microsoft.Compute/imagePublisher:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.publisher
  Microsoft.Compute/virtualMachineScaleSets: virtualMachineProfile.storageProfile.imageReference.publisher
Microsoft.Compute/virtualMachines/imagePublisher:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.publisher
Microsoft.Compute/imageOffer:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.offer
  Microsoft.Compute/virtualMachineScaleSets: virtualMachineProfile.storageProfile.imageReference.offer
Microsoft.Compute/virtualMachines/imageOffer:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.offer
Microsoft.Compute/imageSku:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.sku
  Microsoft.Compute/virtualMachineScaleSets: virtualMachineProfile.storageProfile.imageReference.sku
Microsoft.Compute/virtualMachines/imageSku:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.sku
Microsoft.Compute/imageVersion:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.version
  Microsoft.Compute/virtualMachineScaleSets: virtualMachineProfile.storageProfile.imageReference.version
Microsoft.Compute/virtualMachines/imageVersion:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.version
Microsoft.Compute/imageId:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.id
  Microsoft.Compute/virtualMachineScaleSets: virtualMachineProfile.storageProfile.imageReference.id
Microsoft.Compute/virtualMachines/imageId:
  Microsoft.Compute/virtualMachines: storageProfile.imageReference.id
