samples:
  storage_account:
    type: Microsoft.Storage/storageAccounts
    name: storageaccount
    body: {kind: StorageV2, sku.name: Standard_LRS}
  blob_service:
    type: Microsoft.Storage/storageAccounts/blobServices
    name: default
  file_service:
    type: Microsoft.Storage/storageAccounts/fileServices
    name: default
  table_service:
    type: Microsoft.Storage/storageAccounts/tableServices
    name: default
