shared:
  depth: rules
  api_versions: ["2015-05-01-preview", "2015-06-15", "2017-10-01", "2018-12-01", "2019-11-01", "2020-05-01",
                 "2020-11-01", "2021-08-01", "2022-07-01", "2023-04-01", "2023-09-01", "2023-11-01",
                 "2024-05-01", "2025-01-01"]
  etag: weak
  put: {poll: status}
  delete: {status: 202, poll: both}
types:
  virtualNetworks:
    computed: &guid
      properties.resourceGuid: "{guid}"
    defaults:
      properties:
        enableDdosProtection: false
        privateEndpointVNetPolicies: Disabled
    read_only: [properties.flowLogs]

  virtualNetworks/subnets:
    methods: &child_methods [GET, PUT, DELETE]
    inline:
      at: properties.subnets
      kept_when_omitted_since: "2023-09-01"
      rule: network.put-replaces-subnets
    defaults:
      properties:
        delegations: []
        privateLinkServiceNetworkPolicies: Enabled
    read_only:
      - properties.ipConfigurationProfiles
      - properties.privateEndpoints
      - properties.purpose
      - properties.resourceNavigationLinks
      - properties.serviceAssociationLinks
    back_references:
      properties.ipConfigurations: Microsoft.Network/networkInterfaces/ipConfigurations
      properties.networkIntentPolicies: Microsoft.Network/networkIntentPolicies

  virtualNetworks/virtualNetworkPeerings:
    methods: *child_methods
    inline: {at: properties.virtualNetworkPeerings, on_parent_put: ignore}
    computed: *guid
    read_only:
      - properties.peeringState
      - properties.peeringSyncLevel
      - properties.remoteAddressSpace
      - properties.remoteVirtualNetworkAddressSpace
    defaults:
      properties:
        allowVirtualNetworkAccess: true
        allowForwardedTraffic: false
        allowGatewayTransit: false
        useRemoteGateways: false
        doNotVerifyRemoteGateways: false
        peerCompleteVnets: true
        routeServiceVips: {}

  networkSecurityGroups:
    computed: *guid
    read_only: [properties.defaultSecurityRules, properties.flowLogs]
    back_references:
      properties.subnets: Microsoft.Network/virtualNetworks/subnets
      properties.networkInterfaces: Microsoft.Network/networkInterfaces

  networkSecurityGroups/securityRules:
    methods: *child_methods
    inline: {at: properties.securityRules, rule: network.put-replaces-security-rules}
    defaults:
      properties:
        sourcePortRanges: []
        destinationPortRanges: []
        sourceAddressPrefixes: []
        destinationAddressPrefixes: []

  # Never stored: the service works them out on reading.
  networkSecurityGroups/defaultSecurityRules:
    methods: []

  # Made and deleted by the service that needs it.
  networkIntentPolicies:
    methods: [GET]
    tracked: false
    computed: *guid

  applicationSecurityGroups:
    computed: *guid

  routeTables:
    computed: *guid
    defaults:
      properties:
        disableBgpRoutePropagation: false
    back_references:
      properties.subnets: Microsoft.Network/virtualNetworks/subnets

  routeTables/routes:
    methods: *child_methods
    inline: {at: properties.routes, rule: network.put-replaces-routes}
    defaults:
      properties:
        hasBgpOverride: false

  publicIPAddresses:
    computed: *guid
    defaults:
      sku: {name: Basic, tier: Regional}
      properties:
        publicIPAllocationMethod: Dynamic
        publicIPAddressVersion: IPv4
        idleTimeoutInMinutes: 4
        ipTags: []
        ddosSettings: {protectionMode: VirtualNetworkInherited}
    read_only: [properties.ipAddress, properties.ipConfiguration]

  networkInterfaces:
    put: {poll: status, state: Succeeded}
    computed:
      kind: Regular
      properties.resourceGuid: "{guid}"
      properties.allowPort25Out: true
      properties.dnsSettings.appliedDnsServers: []
      properties.hostedWorkloads: []
      properties.tapConfigurations: []
      properties.vnetEncryptionSupported: false
    defaults:
      properties:
        auxiliaryMode: None
        dnsSettings: {dnsServers: []}
        enableAcceleratedNetworking: false
        enableIPForwarding: false
        nicType: Standard
    read_only:
      - properties.macAddress
      - properties.primary
      - properties.privateEndpoint
      - properties.virtualMachine

  networkInterfaces/ipConfigurations:
    methods: [GET]
    inline: {at: properties.ipConfigurations}
    defaults:
      properties:
        primary: false
        privateIPAddressVersion: IPv4
        privateIPAllocationMethod: Dynamic
