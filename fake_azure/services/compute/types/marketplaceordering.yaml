namespace: Microsoft.MarketplaceOrdering
shared:
  api_versions: ["2015-06-01"]
types:
  offerTypes: {methods: [GET], implicit: ["*"], tracked: false}
  offerTypes/publishers: {methods: [GET], implicit: ["*"]}
  offerTypes/publishers/offers: {methods: [GET], implicit: ["*"]}
  offerTypes/publishers/offers/plans: {methods: [GET], implicit: ["*"]}
  offerTypes/publishers/offers/plans/agreements:
    provisioning_state: false
    put: {created: 200}
    implicit: [current]
    defaults: {properties: {accepted: false, plan: "{parent_name}"}}
