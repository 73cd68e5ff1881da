title: A plan cannot be replaced while it hosts an app
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/13377
as_of: 2021-09-16
tools: {terraform: "1.15.5", azurerm: "4.74.0"}
tags: [app-service, replacement]
cause: web.plan-in-use

steps:
  - name: Deploy an app on a plan
    terraform: apply
    expect: {added: 3}

  - name: Rename the plan
    vars: {plan: green}
    terraform: apply
    expect:
      plan: {azurerm_service_plan.main: replace, azurerm_linux_web_app.main: update}
      fails: cannot be deleted because it has web app(s) shop-web
      refused_by: web.plan-in-use

  - name: Make the new plan first
    files: fixed
    terraform: apply
    expect: {added: 1, changed: 1, destroyed: 1, converged: true}
