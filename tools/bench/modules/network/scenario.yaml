title: One Terraform command, to time what comes before it
steps:
  - terraform: init
