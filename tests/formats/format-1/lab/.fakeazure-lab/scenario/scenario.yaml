format: 1
title: The wrong size
tools: {terraform: "1.15.5"}
vars: {size: small}
steps:
  - azure: {put: resourceGroups/shop, body: {location: eastus}}
  - terraform: apply
lab:
  brief: Make it large.
  goals:
    - {name: The group survives, keeps: {name: shop}, why: It holds the orders.}
    - {name: It is large, expect: {outputs: {size: large}, converged: true}}
  hints: [Look at the variables., Edit terraform.tfvars.]
  solution: The size was small.
  fixes:
    edit: {steps: [{vars: {size: large}, terraform: apply}]}
