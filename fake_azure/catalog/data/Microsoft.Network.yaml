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
  # From here on, types have a shape and no rules.
  applicationGateways:
    <<: &shape {depth: shape, etag: none, put: {}, delete: {}}
    location_optional: true
    embedded: [properties.authenticationCertificates, properties.backendAddressPools,
               properties.backendHttpSettingsCollection, properties.backendSettingsCollection,
               properties.frontendIPConfigurations, properties.frontendPorts,
               properties.gatewayIPConfigurations, properties.httpListeners, properties.listeners,
               properties.loadDistributionPolicies, properties.privateLinkConfigurations, properties.probes,
               properties.redirectConfigurations, properties.requestRoutingRules, properties.rewriteRuleSets,
               properties.routingRules, properties.sslCertificates, properties.sslProfiles,
               properties.trustedClientCertificates, properties.trustedRootCertificates,
               properties.urlPathMaps]
    commands: {start: {status: 202, poll: both}, stop: {status: 202, poll: both}}
  applicationGatewayWebApplicationFirewallPolicies: {<<: *shape, location_optional: true}
  azureFirewalls:
    <<: *shape
    location_optional: true
    embedded: [properties.applicationRuleCollections, properties.ipConfigurations,
               properties.natRuleCollections, properties.networkRuleCollections]
  bastionHosts: {<<: *shape, location_optional: true, embedded: [properties.ipConfigurations]}
  connections: {<<: *shape, location_optional: true, settings: {sharedkey: {}}}
  customIPPrefixes: {<<: *shape, location_optional: true}
  ddosProtectionPlans: {<<: *shape, location_optional: true}
  dnsForwardingRulesets: {<<: *shape}
  dnsForwardingRulesets/forwardingRules: {<<: *shape}
  dnsForwardingRulesets/virtualNetworkLinks: {<<: *shape}
  dnsResolvers: {<<: *shape}
  dnsResolvers/inboundEndpoints: {<<: *shape, inherits_location: true}
  dnsResolvers/outboundEndpoints: {<<: *shape, inherits_location: true}
  dnsZones: {<<: *shape, provisioning_state: false}
  expressRouteCircuits:
    <<: *shape
    location_optional: true
    embedded: [properties.authorizations, properties.peerings]
  expressRouteCircuits/authorizations: {<<: *shape}
  expressRouteCircuits/peerings:
    <<: *shape
    embedded: [properties.connections, properties.peeredConnections]
  expressRouteCircuits/peerings/connections: {<<: *shape}
  expressRouteGateways: {<<: *shape, location_optional: true, embedded: [properties.expressRouteConnections]}
  expressRouteGateways/expressRouteConnections: {<<: *shape}
  expressRoutePorts: {<<: *shape, location_optional: true, embedded: [properties.links]}
  expressRoutePorts/authorizations: {<<: *shape}
  firewallPolicies: {<<: *shape, location_optional: true}
  firewallPolicies/ruleCollectionGroups: {<<: *shape}
  frontDoors:
    <<: *shape
    location_optional: true
    embedded: [properties.backendPools, properties.frontendEndpoints, properties.healthProbeSettings,
               properties.loadBalancingSettings, properties.routingRules, properties.rulesEngines]
  frontDoors/rulesEngines: {<<: *shape, provisioning_state: false}
  frontDoorWebApplicationFirewallPolicies: {<<: *shape, location_optional: true}
  ipGroups: {<<: *shape, location_optional: true}
  loadBalancers:
    <<: *shape
    location_optional: true
    embedded: [properties.backendAddressPools, properties.frontendIPConfigurations,
               properties.inboundNatPools, properties.inboundNatRules, properties.loadBalancingRules,
               properties.outboundRules, properties.probes]
  loadBalancers/backendAddressPools: {<<: *shape, embedded: [properties.backendIPConfigurations]}
  localNetworkGateways: {<<: *shape, location_optional: true}
  natGateways: {<<: *shape, location_optional: true}
  networkManagerConnections: {<<: *shape, tracked: false, provisioning_state: false}
  networkManagers:
    <<: *shape
    location_optional: true
    commands: {commit: {status: 202, poll: both}}
    actions: {listDeploymentStatus: {skipToken: "{key@skiptoken}", value: []}}
  networkManagers/connectivityConfigurations: {<<: *shape}
  networkManagers/ipamPools: {<<: *shape, delete: {status: 204}, inherits_location: true}
  networkManagers/ipamPools/staticCidrs: {<<: *shape, delete: {status: 204}}
  networkManagers/networkGroups: {<<: *shape}
  networkManagers/networkGroups/staticMembers: {<<: *shape}
  networkManagers/routingConfigurations: {<<: *shape}
  networkManagers/routingConfigurations/ruleCollections: {<<: *shape}
  networkManagers/routingConfigurations/ruleCollections/rules: {<<: *shape}
  networkManagers/scopeConnections: {<<: *shape, provisioning_state: false}
  networkManagers/securityAdminConfigurations: {<<: *shape}
  networkManagers/securityAdminConfigurations/ruleCollections: {<<: *shape}
  networkManagers/securityAdminConfigurations/ruleCollections/rules: {<<: *shape}
  networkManagers/verifierWorkspaces: {<<: *shape, delete: {status: 204}, inherits_location: true}
  networkManagers/verifierWorkspaces/reachabilityAnalysisIntents: {<<: *shape}
  networkProfiles:
    <<: *shape
    location_optional: true
    embedded: [properties.containerNetworkInterfaceConfigurations, properties.containerNetworkInterfaces]
  networkSecurityPerimeters: {<<: *shape}
  networkSecurityPerimeters/profiles: {<<: *shape, provisioning_state: false}
  networkSecurityPerimeters/profiles/accessRules: {<<: *shape}
  networkSecurityPerimeters/resourceAssociations: {<<: *shape}
  networkVirtualAppliances: {<<: *shape, location_optional: true}
  networkWatchers: {<<: *shape, delete: {status: 204}, location_optional: true}
  networkWatchers/connectionMonitors:
    <<: *shape
    delete: {status: 204}
    inherits_location: true
    commands: {start: {status: 202, poll: both}, stop: {status: 202, poll: both}}
  networkWatchers/flowLogs: {<<: *shape, delete: {status: 204}, inherits_location: true}
  networkWatchers/packetCaptures:
    <<: *shape
    put: {updated: 201}
    delete: {status: 204}
    commands: {stop: {status: 202, poll: both}}
  p2sVpnGateways: {<<: *shape, location_optional: true, embedded: [properties.p2SConnectionConfigurations]}
  privateDnsZones: {<<: *shape, location_optional: true}
  privateDnsZones/virtualNetworkLinks: {<<: *shape, inherits_location: true}
  privateEndpoints:
    <<: *shape
    location_optional: true
    embedded: [properties.manualPrivateLinkServiceConnections, properties.privateLinkServiceConnections]
  privateEndpoints/privateDnsZoneGroups: {<<: *shape}
  privateLinkServices:
    <<: *shape
    location_optional: true
    embedded: [properties.ipConfigurations, properties.loadBalancerFrontendIpConfigurations]
  publicIPPrefixes: {<<: *shape, location_optional: true}
  routeFilters: {<<: *shape, embedded: [properties.ipv6Peerings, properties.peerings]}
  securityPartnerProviders: {<<: *shape, location_optional: true}
  serviceEndpointPolicies:
    <<: *shape
    location_optional: true
    embedded: [properties.serviceEndpointPolicyDefinitions, properties.subnets]
  serviceEndpointPolicies/serviceEndpointPolicyDefinitions: {<<: *shape}
  trafficManagerProfiles:
    <<: *shape
    location_optional: true
    provisioning_state: false
    embedded: [properties.endpoints]
  virtualHubs: {<<: *shape, location_optional: true, embedded: [properties.virtualHubRouteTableV2s]}
  virtualHubs/bgpConnections: {<<: *shape}
  virtualHubs/hubRouteTables: {<<: *shape}
  virtualHubs/hubVirtualNetworkConnections: {<<: *shape}
  virtualHubs/ipConfigurations: {<<: *shape}
  virtualHubs/routeMaps: {<<: *shape}
  virtualHubs/routingIntent: {<<: *shape}
  virtualNetworkGateways:
    <<: *shape
    location_optional: true
    embedded: [properties.ipConfigurations, properties.natRules, properties.virtualNetworkGatewayPolicyGroups]
  virtualNetworkGateways/natRules: {<<: *shape}
  virtualWans: {<<: *shape, location_optional: true}
  vpnGateways: {<<: *shape, location_optional: true, embedded: [properties.connections, properties.natRules]}
  vpnGateways/natRules: {<<: *shape}
  vpnGateways/vpnConnections: {<<: *shape, embedded: [properties.vpnLinkConnections]}
  vpnServerConfigurations:
    <<: *shape
    location_optional: true
    embedded: [properties.configurationPolicyGroups]
  vpnServerConfigurations/configurationPolicyGroups: {<<: *shape}
  vpnSites: {<<: *shape, location_optional: true, embedded: [properties.vpnSiteLinks]}
