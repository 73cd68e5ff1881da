skus_by_kind:
  Storage: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS, Premium_LRS]
  StorageV2: [Standard_LRS, Standard_GRS, Standard_RAGRS, Standard_ZRS, Standard_GZRS, Standard_RAGZRS,
              Premium_LRS, Premium_ZRS]
  BlobStorage: [Standard_LRS, Standard_GRS, Standard_RAGRS]
  BlockBlobStorage: [Premium_LRS, Premium_ZRS]
  FileStorage: [Premium_LRS, Premium_ZRS, StandardV2_LRS, StandardV2_ZRS, StandardV2_GRS, StandardV2_GZRS,
                PremiumV2_LRS, PremiumV2_ZRS]

# By kind and tier. Any other pair has only the blob endpoint.
endpoints:
  Storage: {Standard: [blob, queue, table, file]}
  StorageV2: {Standard: [dfs, web, blob, queue, table, file], Premium: [web, blob]}
  BlobStorage: {Standard: [dfs, blob, table]}
  BlockBlobStorage: {Premium: [dfs, web, blob]}
  FileStorage: {Standard: [file], Premium: [file]}

private_ranges: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16]
