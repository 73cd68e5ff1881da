title: Destroying a template deployment leaves what it deployed
tools: {terraform: "1.15.5", azurerm: "3.62.1", az: true}
tags: [templates, databricks, destroy, az]

steps:
  - name: Deploy a workspace and its network from a template
    terraform: apply
    expect:
      added: 3
      cloud: &all-deployed
        - {type: Microsoft.Databricks/workspaces, name: lake, has: {properties.provisioningState: Succeeded}}
        - {type: Microsoft.Network/virtualNetworks/subnets, names: [public, private]}
        - {type: Microsoft.Resources/resourceGroups, names: [analytics, lake-managed]}

  - name: Destroying the deployment succeeds, and deletes only its record
    terraform: destroy -target=azurerm_template_deployment.databricks
    expect:
      destroyed: 1
      requests: {method: DELETE, type: Microsoft.Resources/deployments}
      cloud: *all-deployed

  - name: Deploy again, with a destroy-time provisioner
    files: provisioner
    terraform: apply
    expect: {added: 1, cloud: *all-deployed}

  - name: Now az deletes the workspace, and what was not output stays
    terraform: destroy -target=azurerm_template_deployment.databricks
    expect:
      destroyed: 1
      requests: {method: DELETE, type: Microsoft.Databricks/workspaces, name: lake}
      state: {azurerm_route_table.neighbour: present}
      cloud:
        - &no-workspace {type: Microsoft.Databricks/workspaces, count: 0}
        - &only-our-group {type: Microsoft.Resources/resourceGroups, names: [analytics]}
        - {type: Microsoft.Network/virtualNetworks, names: [workers]}
        - &neighbour {type: Microsoft.Network/routeTables, names: [neighbour]}

variants:
  own-group-azurerm-2:
    title: On azurerm 2, destroying the deployment's own group takes everything
    tools: {azurerm: "2.99.0"}
    steps:
      - &deploy-alone
        name: Deploy into a group that holds nothing else
        remove: neighbour.tf
        terraform: apply
        expect: {added: 2, cloud: *all-deployed}
      - name: Destroy takes the group, and everything with it
        terraform: destroy
        expect:
          destroyed: 2
          cloud: &nothing-left
            - *no-workspace
            - &no-group {type: Microsoft.Resources/resourceGroups, count: 0}

  own-group-azurerm-3:
    title: From azurerm 3, the provider refuses to destroy that group until told to
    steps:
      - *deploy-alone
      - name: The provider finds the template's resources, and stops
        terraform: destroy
        expect:
          fails: [the Resource Group still contains Resources, workspaces/lake]
          cloud: *all-deployed
      - name: With the check switched off, everything goes
        files: delete-anyway
        terraform: destroy
        expect: {destroyed: 1, cloud: *nothing-left}

  script:
    title: What a script makes is left too, until a destroy-time script removes it
    tools: {providers: {"null": "3.2.4"}}
    steps:
      - name: A null_resource makes a group with az
        remove: [provider.tf, main.tf, neighbour.tf, deployment.tf]
        files: script
        terraform: apply
        expect:
          added: 1
          cloud: &reports {type: Microsoft.Resources/resourceGroups, names: [reports]}
      - name: Destroy leaves the group
        terraform: destroy
        expect: {destroyed: 1, cloud: *reports}
      - name: Apply again, with a destroy-time script
        files: script-cleanup
        terraform: apply
        expect: {added: 1}
      - name: Now destroy takes the group
        terraform: destroy
        expect: {destroyed: 1, cloud: *no-group}

  complete-mode:
    title: Complete mode deletes what the template lacks, even if Terraform manages it
    after: Deploy a workspace and its network from a template
    steps:
      - name: Switch to Complete mode, and the neighbour is gone
        vars: {mode: Complete}
        terraform: apply
        expect:
          changed: 1
          destroyed: 0
          state: {azurerm_route_table.neighbour: present}
          cloud:
            - {type: Microsoft.Network/routeTables, count: 0}
            - {type: Microsoft.Databricks/workspaces, names: [lake]}

  successor:
    title: azurerm_resource_group_template_deployment deletes what it deployed
    tools: {azurerm: "4.74.0"}
    files: successor
    after: Deploy a workspace and its network from a template
    steps:
      - name: Destroying the deployment takes its resources, and no others
        terraform: destroy -target=azurerm_resource_group_template_deployment.databricks
        expect:
          destroyed: 1
          cloud:
            - *no-workspace
            - *only-our-group
            - *neighbour
            - {type: Microsoft.Network/virtualNetworks, count: 0}
            - {type: Microsoft.Network/networkSecurityGroups, count: 0}
