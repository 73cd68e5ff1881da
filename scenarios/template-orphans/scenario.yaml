title: Destroying a template deployment leaves what it deployed
tools: {terraform: "1.15.5", azurerm: "3.62.1", providers: {"null": "3.3.0"}, az: true}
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

lab:
  title: A trial was destroyed, and the bill keeps coming
  tools: {az: false}
  after: Destroying the deployment succeeds, and deletes only its record
  brief: |
    Our Databricks trial is over. Last month I ran `terraform destroy -target=azurerm_template_deployment.databricks`,
    and it said "Destroy complete!". Now finance asks why we are still paying for Databricks.

    Please get rid of all that the trial made, see that no apply brings it back, and leave an empty plan. The group
    `analytics` and its route table are in use, and must stay.
  goals:
    - name: The workspace is gone
      expect:
        cloud:
          - {type: Microsoft.Databricks/workspaces, count: 0}
          - {type: Microsoft.Resources/resourceGroups, name: lake-managed, count: 0}
      why: Azure bills for what exists, whatever the state says.
    - name: Nothing else of the trial is left
      expect:
        cloud:
          - {type: Microsoft.Network/virtualNetworks, name: workers, count: 0}
          - {type: Microsoft.Network/networkSecurityGroups, name: workers, count: 0}
      why: The trial made more than the one resource that its template outputs.
    - name: The group and its route table survive
      keeps: &in-use
        - {type: Microsoft.Resources/resourceGroups, name: analytics}
        - {type: Microsoft.Network/routeTables, name: neighbour}
      why: The trial shared its group. Deleting the group, or deploying in Complete mode, takes the neighbours too.
    - name: Terraform still manages them
      manages: *in-use
      why: Only the trial should leave the configuration and the state.
    - name: The next plan is empty
      expect: {converged: true}
      why: While the configuration holds the deployment, the next apply starts the trial again.
  hints:
    - Compare `terraform state list` with `az resource list -g analytics -o table`.
    - >-
      The state only ever held the deployment, and to Azure a deployment is a record of what was done.
      `template.json` says what this one made.
    - >-
      Delete those with `az resource delete`, each before whatever it depends on, and remove `deployment.tf`. Or let
      `azurerm_resource_group_template_deployment` deploy the same template, and destroy that.
  solution: |
    Destroying an `azurerm_template_deployment` deletes Azure's record of the deployment, and nothing that it made.
    The workspace, its network and its security group were never in the state, so no plan mentions them.

    Delete them in the reverse of the template's order. The group `lake-managed` goes with the workspace.

        az resource delete -g analytics -n lake --resource-type Microsoft.Databricks/workspaces
        az network vnet delete -g analytics -n workers
        az network nsg delete -g analytics -n workers
        rm deployment.tf

    Next time use `azurerm_resource_group_template_deployment`, whose destroy deletes what it deployed. It can clean
    up here too: deploy the same template with it, then remove it and apply.
  fixes:
    delete-by-hand:
      steps:
        - azure: {delete: resourceGroups/analytics/providers/Microsoft.Databricks/workspaces/lake}
        - azure: {delete: resourceGroups/analytics/providers/Microsoft.Network/virtualNetworks/workers}
        - azure: {delete: resourceGroups/analytics/providers/Microsoft.Network/networkSecurityGroups/workers}
        - remove: deployment.tf
    successor:
      steps:
        - {files: successor, terraform: apply}
        - {remove: deployment.tf, terraform: apply}
    wipe-the-group:
      misses: The group and its route table survive
      steps:
        - azure: {delete: resourceGroups/analytics}
        - remove: deployment.tf
