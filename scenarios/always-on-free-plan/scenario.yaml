title: A plan cannot scale down to Free under an Always On app
source: https://github.com/Azure/azure-quickstart-templates/issues/7747
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [app-service, ordering]
cause: web.always-on-needs-workers

steps:
  - name: Deploy an Always On app on a Basic plan
    terraform: apply
    expect: {added: 3}

  - name: Go to Free and turn Always On off, in one change
    vars: {sku: F1, always_on: false}
    terraform: apply
    expect:
      fails: AlwaysOn cannot be set for this site as the plan does not allow it
      refused_by: web.always-on-needs-workers

  - name: Change the app alone
    vars: {sku: B1}
    terraform: apply
    expect: {changed: 1}

  - name: Then change the plan
    vars: {sku: F1}
    terraform: apply
    expect: {changed: 1, converged: true}
