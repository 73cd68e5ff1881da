title: A whole parameters file is refused as parameters_content
source: https://github.com/hashicorp/terraform-provider-azurerm/issues/1437
as_of: 2018-06-26
tags: [templates, parameters]
tools: {terraform: "1.15.5", azurerm: "4.74.0"}

steps:
  - name: Azure takes $schema for a parameter
    terraform: apply
    expect:
      fails: The request content was invalid and could not be deserialized
      requests: {status: 400, code: InvalidRequestContent}

  - name: Send only the file's parameters
    files: fix
    terraform: apply
    expect: {added: 1, converged: true}
