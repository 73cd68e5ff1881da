title: An app cannot move to a plan on another stamp
cause: web.move-within-webspace
tags: [app-service, taint]
tools: {terraform: "1.15.5", azurerm: "2.46.0"}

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
