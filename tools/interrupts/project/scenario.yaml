title: An apply that hangs
steps:
  - terraform: apply
variants:
  again: {}
lab:
  brief: It is never reached.
  goals:
    - {name: The plan is empty, expect: {converged: true}}
  hints: [None.]
  solution: None.
