namespace: Microsoft.RedHatOpenShift
shared:
  api_versions: ["2023-09-04"]
types:
  openShiftClusters: {delete: {status: 204}}
