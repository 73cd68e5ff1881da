Owner:
  id: 8e3af657-a8ff-443c-a75c-2fe8c4bcb635
  actions: ["*"]
Storage Blob Data Contributor:
  id: ba92f5b4-2d11-453d-a403-e96b0029c9fe
  dataActions: [Microsoft.Storage/storageAccounts/blobServices/containers/blobs/*]
