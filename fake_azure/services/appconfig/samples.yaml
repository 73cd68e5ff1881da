samples:
  configuration_store:
    type: Microsoft.AppConfiguration/configurationStores
    body: {sku.name: standard}
