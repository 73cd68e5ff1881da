title: A taint waits in shared state until a teammate's apply sets it off
as_of: 2023-10-04
tags: [state, taint, teamwork]
tools: {terraform: "1.5.7", azurerm: "3.62.1"}

steps:
  - name: Alice deploys production
    as: alice
    terraform: apply
    expect: {added: 1, converged: true}

  - name: Alice taints it, meaning to replace it later
    terraform: taint azurerm_resource_group.production
    expect:
      output: has been marked as tainted
      state: {azurerm_resource_group.production: tainted}

  - name: Bob applies an unrelated edit, and production is destroyed and made again
    as: bob
    files: unrelated-edit
    terraform: apply
    expect:
      plan:
        azurerm_resource_group.reporting: create
        azurerm_resource_group.production: {action: replace, reason: replace_because_tainted}
      added: 2
      destroyed: 1
      requests:
        - {method: DELETE, name: production, count: 1}
        - {method: PUT, name: production, count: 1}
      converged: true

variants:
  untaint:
    title: A taint is only a mark in the state, and untaint removes it
    after: Alice taints it, meaning to replace it later
    steps:
      - name: The state shows the mark
        terraform: state show azurerm_resource_group.production
        expect: {output: (tainted)}

      - name: It is one field of the instance
        terraform: state pull
        expect: {output: '"status": "tainted"'}

      - name: Any plan now replaces the group
        terraform: plan
        expect:
          output: ["is tainted, so must be replaced", "1 to add, 0 to change, 1 to destroy"]

      - name: Alice takes the mark off
        terraform: untaint azurerm_resource_group.production
        expect:
          state: {azurerm_resource_group.production: untainted}

      - name: The field is gone from the state
        run: terraform state pull > pulled.json && grep -q production pulled.json && ! grep '"status"' pulled.json

      - name: Nothing is left to do
        terraform: plan
        expect: {output: No changes., plan: empty}

  replace:
    title: With -replace the request lives in one plan, and teammates are safe
    after: Alice deploys production
    steps:
      - name: Alice saves a plan that replaces production
        terraform: plan -replace=azurerm_resource_group.production -out=replace.tfplan
        expect:
          output: will be replaced, as requested
          plan:
            azurerm_resource_group.production: {action: replace, reason: replace_by_request}
          state: unchanged

      - name: Bob applies an unrelated edit, and production is left alone
        as: bob
        files: unrelated-edit
        terraform: apply
        expect:
          plan: {azurerm_resource_group.production: no-op}
          added: 1
          destroyed: 0
          requests: {method: [PUT, PATCH, DELETE], name: production, count: 0}
          converged: true

      - name: Alice's plan no longer fits the state, so Terraform refuses it
        as: alice
        terraform: apply replace.tfplan
        expect:
          fails: Saved plan is stale
          state: unchanged
          cloud: {type: Microsoft.Resources/resourceGroups, names: [production, reporting]}

  remote-backend:
    title: The backend's lock is no defence, for the taint takes it and gives it back
    files: remote-backend
    steps:
      - name: The team makes storage for the state
        as: alice
        state_storage: {account: shopstate}

      - name: Alice deploys production
        terraform: apply
        expect: {added: 1}

      - name: Alice taints it, and the mark goes straight to the shared blob
        terraform: taint azurerm_resource_group.production
        expect:
          requests: {method: PUT, name: shop.tfstate, status: 201}
          state: {azurerm_resource_group.production: tainted}

      - name: Bob applies an unrelated edit, and production is destroyed and made again
        as: bob
        files: unrelated-edit
        terraform: apply
        expect:
          output: is tainted, so must be replaced
          added: 2
          destroyed: 1
          requests: {method: DELETE, name: production, count: 1}
          state: {azurerm_resource_group.production: untainted}
          converged: true

lab:
  title: A small change must go out in the busiest week
  tools: {terraform: "1.15.5", azurerm: "4.74.0"}
  steps:
    - terraform: apply
    - terraform: taint azurerm_resource_group.production
    - files: unrelated-edit
  brief: |
    I added `reporting.tf`, which only makes one new resource group, and I have to run. Could you roll it out?

    Alice was the last to work on this state, and she is away. It is our busiest week, so nothing may happen to
    `production`, today or on the next person's apply. Leave an empty plan.
  goals:
    - name: Production is never destroyed
      keeps: {type: Microsoft.Resources/resourceGroups, name: production}
      why: >-
        A group that is made again has the old name, and none of the old contents or access. Read what a plan
        destroys before you approve it, however small your own edit is.
    - name: The reporting group is rolled out
      manages: {type: Microsoft.Resources/resourceGroups, name: reporting}
      why: This is the change that you were asked to apply.
    - name: Production is safe from the next apply
      manages: {type: Microsoft.Resources/resourceGroups, name: production}
      why: >-
        Terraform must still manage it, with no replacement waiting. Going around it with -target leaves the danger
        to the next person, and dropping it from the state leaves it to nobody.
    - name: The next plan is empty
      expect: {converged: true}
  hints:
    - Run `terraform plan`, and read all of it before you apply. Does it do only what `reporting.tf` asks for?
    - >-
      Nothing in the files asks for a replacement, so the request is kept elsewhere. Try
      `terraform state show azurerm_resource_group.production`.
    - A taint is only a mark in the state. Look up `terraform untaint`.
  solution: |
    Alice ran `terraform taint` on production, meaning to replace it later. That command writes to the shared state at
    once, with no plan and no review, and whoever applies next carries out the replacement.

    Take the mark off, and then apply:

        terraform untaint azurerm_resource_group.production
        terraform apply

    Alice should have used `terraform apply -replace=ADDRESS`. That request lives in one plan, and never waits in the
    state for somebody else.
  fixes:
    untaint:
      steps:
        - terraform: untaint azurerm_resource_group.production
        - terraform: apply
    just-apply:
      misses: Production is never destroyed
      steps:
        - terraform: apply
