shared:
  api_versions: [2024-09-30-preview]
types:
  codeSigningAccounts: {delete: {status: 204}}
