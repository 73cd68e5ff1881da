title: A second apply deletes subnets with no change to the configuration
as_of: 2021-05-01
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
cause: network.put-replaces-subnets
tags: [network, drift]

steps:
  - name: Deploy one inline subnet and four separate ones
    terraform: apply
    expect:
      added: 9
      cloud: &all-five
        type: Microsoft.Network/virtualNetworks/subnets
        names: [GatewaySubnet, AzureBastionSubnet, web, app, data]

  - name: Somebody changes a rule's priority in the portal
    azure:
      edit: resourceGroups/platform/providers/Microsoft.Network/networkSecurityGroups/web-rules/securityRules/https
      set: {properties.priority: 200}
    expect:
      cloud:
        type: Microsoft.Network/networkSecurityGroups
        name: web-rules
        has: {"properties.securityRules[0].properties.priority": 200}

  - name: Taint the security group to put it right
    terraform: taint azurerm_network_security_group.tier[0]

  - name: The apply restores the rule, and four subnets vanish
    terraform: apply
    expect:
      plan:
        azurerm_network_security_group.tier[0]: {action: replace, reason: replace_because_tainted}
        azurerm_virtual_network.main: {action: update, attributes: [subnet]}
      added: 1
      changed: 1
      destroyed: 1
      effects: &four-deleted
        network.put-replaces-subnets: [AzureBastionSubnet, web, app, data]
      cloud:
        - type: Microsoft.Network/networkSecurityGroups
          name: web-rules
          has: {"properties.securityRules[0].properties.priority": 100}
        - &only-the-gateway
          type: Microsoft.Network/virtualNetworks/subnets
          names: [GatewaySubnet]

  - name: The next plan wants the lost subnets back
    terraform: plan
    expect:
      to_add: 4
      to_change: 0
      to_destroy: 0
      plan:
        azurerm_subnet.bastion: create
        azurerm_subnet.tier[0]: create
        azurerm_subnet.tier[1]: create
        azurerm_subnet.tier[2]: create

  - name: Declare GatewaySubnet as a resource of its own, and import it
    files: fixed
    terraform: >-
      import azurerm_subnet.gateway
      /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub/subnets/GatewaySubnet

  - name: All five subnets are back, and the plan is empty
    terraform: apply
    expect: {added: 4, destroyed: 0, converged: true, cloud: *all-five}

variants:
  control:
    title: The taint is innocent, for a bare second apply does the same
    after: Deploy one inline subnet and four separate ones
    steps:
      - name: Apply again with nothing changed
        terraform: apply
        expect:
          added: 0
          changed: 1
          destroyed: 0
          requests:
            {method: PUT, type: Microsoft.Network/virtualNetworks, body: {"length(properties.subnets)": 1}}
          effects: *four-deleted
          cloud: *only-the-gateway

  subnet-in-use:
    title: With a network interface in one subnet, Azure refuses the second apply
    files: with-nic
    steps:
      - name: Deploy with an interface in the web subnet
        terraform: apply
        expect: {added: 10, cloud: *all-five}
      - name: The second apply fails, and every subnet survives
        terraform: apply
        expect:
          fails: [InUseSubnetCannotBeDeleted, Subnet web is in use by]
          refused_by: network.subnet-in-use
          cloud: *all-five

  azurerm-2:
    title: The provider generation on which the incident was told
    tools: {azurerm: "2.65.0"}

  azurerm-3:
    title: The same on azurerm 3
    tools: {azurerm: "3.62.1"}

  opentofu:
    title: The same under OpenTofu
    tools: {tofu: "1.11.5"}

lab:
  title: Four subnets have vanished, and nobody deleted them
  files: lab
  after: The apply restores the rule, and four subnets vanish
  brief: |
    Yesterday somebody changed a security rule in the portal. A colleague tainted the security
    group and applied, to put it right. Terraform reported one resource destroyed: that group.

    Today the network "hub" has one subnet out of five.

    Bring the others back with Terraform, so that they stay: the next plan must be empty.
    A gateway depends on the network and on GatewaySubnet, so neither may be deleted, even briefly.
  goals:
    - name: The network and GatewaySubnet survive
      keeps:
        - {type: Microsoft.Network/virtualNetworks, name: hub}
        - {type: &subnets Microsoft.Network/virtualNetworks/subnets, name: GatewaySubnet}
      why: The gateway would have gone down with them.
    - name: All five subnets exist
      expect: {cloud: *all-five}
    - name: Terraform manages the network, the four lost subnets and the security groups
      manages:
        - {type: Microsoft.Network/virtualNetworks, name: hub}
        - {type: *subnets, name: web}
        - {type: *subnets, name: app}
        - {type: *subnets, name: data}
        - {type: *subnets, name: AzureBastionSubnet}
        - {type: Microsoft.Network/networkSecurityGroups}
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - With the subnets back, run `terraform plan` once more. Read what it would do to the network.
    - The taint played no part. Look at how many ways the configuration has of declaring a subnet.
    - |
      A `subnet` block in a network stands for the whole list. Make GatewaySubnet an `azurerm_subnet`
      like the others. It exists already, so import it. Its id is shown by:
        terraform state show azurerm_virtual_network.main
  solution: |
    network.tf declares GatewaySubnet inline, and main.tf declares the rest as azurerm_subnet
    resources. The provider takes the inline blocks for the whole list. So every second apply
    sends the network with one subnet, and Azure deletes each subnet that the request leaves out.
    Terraform counts that as "1 changed". The taint was only the reason for a second apply.

    Declare all of a network's subnets in one way. Remove the `subnet` block, and add:

      resource "azurerm_subnet" "gateway" {
        name                 = "GatewaySubnet"
        resource_group_name  = azurerm_resource_group.main.name
        virtual_network_name = azurerm_virtual_network.main.name
        address_prefixes     = ["10.0.10.0/27"]
      }

    Then run:

      terraform import azurerm_subnet.gateway /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub/subnets/GatewaySubnet
      terraform apply

    Declaring all five inline works too, and so does `ignore_changes = [subnet]` on the network.
  fixes:
    separate-resources:
      steps:
        - files: fixed
          terraform: >-
            import azurerm_subnet.gateway
            /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub/subnets/GatewaySubnet
        - terraform: apply
    all-inline:
      steps:
        - {files: all-inline, terraform: apply}
    apply-again:
      misses: The next plan is empty
      steps:
        - terraform: apply
    new-gateway-subnet:
      misses: The network and GatewaySubnet survive
      steps:
        - azure: {delete: resourceGroups/platform/providers/Microsoft.Network/virtualNetworks/hub/subnets/GatewaySubnet}
        - {files: fixed, terraform: apply}
    forget-the-subnets:
      misses: Terraform manages the network, the four lost subnets and the security groups
      steps:
        - terraform: apply
        - terraform: state rm azurerm_subnet.tier azurerm_subnet.bastion
        - files: forgotten
          terraform: apply
