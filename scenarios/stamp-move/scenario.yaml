title: An app cannot move to a plan on another stamp
as_of: 2020-12-04
cause: web.move-within-webspace
tags: [app-service, taint]
tools: {terraform: "1.15.5", azurerm: "2.46.0", providers: {random: "3.9.0"}}

steps:
  - name: Deploy the app on the first plan
    terraform: apply
    expect: {added: 6, changed: 0, destroyed: 0, converged: true}

  - name: Point the app at the second plan. Terraform promises an update in place
    vars: {plan: two}
    terraform: plan
    expect:
      plan:
        azurerm_app_service.main: {action: update, attributes: app_service_plan_id}
      output: 0 to add, 1 to change, 0 to destroy

  - name: Azure refuses the move, and the provider loses the reason
    terraform: apply
    expect:
      fails: >-
        Error: web.AppsClient#CreateOrUpdate: Failure sending request: StatusCode=0 --
        Original Error: autorest/azure: Service returned an error. Status=<nil> <nil>
      refused_by: web.move-within-webspace
      requests: {method: PUT, type: Microsoft.Web/sites, status: 409, code: Conflict}
      cloud: &on-the-first-plan
        type: Microsoft.Web/sites
        same_as:
          properties.serverFarmId: {name: plan-one, field: id}
          properties.webSpace: {name: plan-one}
        differs_from:
          properties.webSpace: {name: plan-two}

  - name: Taint the app
    terraform: taint azurerm_app_service.main

  - name: Terraform now plans to replace it
    terraform: plan
    expect:
      plan:
        azurerm_app_service.main: {action: replace, reason: replace_because_tainted}
      output: ["is tainted, so must be replaced", "1 to add, 0 to change, 1 to destroy"]

  - name: A new app can start on any plan
    terraform: apply
    expect:
      added: 1
      changed: 0
      destroyed: 1
      converged: true
      cloud: &on-the-second-plan
        type: Microsoft.Web/sites
        same_as:
          properties.serverFarmId: {name: plan-two, field: id}
          properties.webSpace: {name: plan-two}

  - name: It shares a stamp with any other app on that plan
    azure:
      put: resourceGroups/group-two/providers/Microsoft.Web/sites/neighbour
      body: {location: eastus, properties: {serverFarmId: plan-two}}
    expect:
      cloud:
        type: Microsoft.Web/sites
        group: group-one
        same_as:
          properties.homeStamp: {name: neighbour}

variants:
  control:
    title: With both plans in one group and region, the app moves in place
    cause: none
    files: one-group
    steps:
      - name: Deploy the app on the first plan
        terraform: apply
        expect: {added: 5, converged: true}
      - &move-in-place
        name: Move it to the second plan
        vars: {plan: two}
        terraform: apply
        expect:
          plan: {azurerm_app_service.main: update}
          added: 0
          changed: 1
          destroyed: 0
          converged: true
          cloud: *on-the-second-plan

  web-app:
    title: Today's provider shows Azure's reason, and -replace is the fix
    tools: {azurerm: "4.74.0"}
    files: web-app
    steps:
      - name: Deploy the app on the first plan
        terraform: apply
        expect: {added: 6, converged: true}
      - name: Azure refuses the move to the second plan
        vars: {plan: two}
        terraform: apply
        expect:
          plan:
            azurerm_windows_web_app.main: {action: update, attributes: service_plan_id}
          fails: [unexpected status 409, to the App Service Plan plan-two due to hosting constraints]
          refused_by: web.move-within-webspace
          cloud: *on-the-first-plan
      - name: Replace the app
        terraform: apply -replace=azurerm_windows_web_app.main
        expect:
          plan:
            azurerm_windows_web_app.main: {action: replace, reason: replace_by_request}
          added: 1
          changed: 0
          destroyed: 1
          converged: true
          cloud: *on-the-second-plan

  plans-apart:
    title: Keep all of a region's plans in one group, apart from the apps
    cause: none
    files: plans-apart
    steps:
      - name: The app lives in its plan's webspace, whichever group it is in itself
        terraform: apply
        expect:
          added: 6
          converged: true
          cloud:
            type: Microsoft.Web/sites
            group: apps
            has: {properties.webSpace: plans-eastus-EastUSwebspace}
      - *move-in-place

lab:
  title: An app will not move to its new plan
  tools: {azurerm: "4.74.0"}
  files: lab
  steps:
    - {vars: {plan: one}, terraform: apply}
    - azure:
        put: resourceGroups/group-one/providers/Microsoft.Web/sites/contoso-intranet
        body: {location: eastus, properties: {serverFarmId: plan-one}}
    - vars: {plan: two}
  brief: |
    The app `contoso-shop` has outgrown `plan-one`, which it shares with another team's intranet. I made `plan-two`
    for it and set `plan = "two"`. The plan shows one small change, yet the apply fails every time.

    Please get the shop onto `plan-two`, under the same name, and leave an empty plan. We have a maintenance window,
    and the shop's code can be deployed again. The intranet has no such window.
  goals:
    - name: The shop runs on plan-two
      expect:
        cloud:
          type: Microsoft.Web/sites
          name: contoso-shop
          has: {"ends_with(properties.serverFarmId, '/plan-two')": true}
      why: The shop needs the larger plan. Its name is its host name, so customers need that to stay.
    - name: The intranet is undisturbed
      keeps:
        - {type: Microsoft.Web/sites, name: contoso-intranet}
        - {type: Microsoft.Web/serverfarms, name: plan-one}
      why: Another team's app lives in group-one, on plan-one. Terraform does not know it and cannot bring it back.
    - name: Terraform manages the shop and both plans
      manages:
        - {type: Microsoft.Web/sites, name: contoso-shop}
        - {type: Microsoft.Web/serverfarms, name: plan-one}
        - {type: Microsoft.Web/serverfarms, name: plan-two}
      why: What leaves the state no longer shows in a plan, but it still runs and still costs money.
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - Run `terraform apply`. Terraform promises an update in place, so who refuses it, and with what words?
    - >-
      An app can move only between plans that share a webspace. Run this for each plan:
      `az resource show -g group-one -n plan-one --resource-type Microsoft.Web/serverfarms --query properties.webSpace`
    - >-
      A new app can start on any plan, so look up `terraform apply -replace`. Or make `plan-two` again where it
      shares a webspace with `plan-one`.
  solution: |
    Azure puts each plan in a webspace, chosen by its resource group, region and operating system. An app moves only
    within its webspace. These plans are in different groups, so Azure refuses. The provider does not know this rule,
    and plans an update in place.

    One way out is to make the app again, which loses its content:

        terraform apply -replace=azurerm_windows_web_app.shop

    The other keeps the app. `plan-two` is still empty, so give it `group-one` as its resource group and apply.
    Terraform replaces the plan, and the app moves in place.

    To avoid this, keep all of a region's plans in one group.
  fixes:
    replace-the-app:
      steps:
        - terraform: apply -replace=azurerm_windows_web_app.shop
    plans-in-one-group:
      steps:
        - write:
            plans_override.tf: |
              resource "azurerm_service_plan" "two" {
                resource_group_name = azurerm_resource_group.one.name
              }
          terraform: apply
    wipe-the-group:
      misses: The intranet is undisturbed
      steps:
        - azure: {delete: resourceGroups/group-one}
    give-up:
      misses: The shop runs on plan-two
      steps:
        - vars: {plan: one}
