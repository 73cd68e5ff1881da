# Set the pipeline variable FAKE_AZURE to where to install from: git+https://HOST/fake-azure.git@COMMIT,
# or a path in the repository. No service connection is needed.
trigger: [main]

pool:
  vmImage: ubuntu-latest

jobs:
  - job: check
    steps:
      - task: UsePythonVersion@0
        inputs:
          versionSpec: "3.13"
      - script: pip install "$FAKE_AZURE"
      - script: fakeazure check infra --junit check.xml
      - task: PublishTestResults@2
        condition: succeededOrFailed()
        inputs:
          testResultsFiles: check.xml

  - job: tests
    strategy:
      parallel: 2
    steps:
      - task: UsePythonVersion@0
        inputs:
          versionSpec: "3.13"
      - script: pip install "$FAKE_AZURE" pytest pytest-xdist
      - script: >-
          pytest --numprocesses auto --dist loadfile --junit-xml tests.xml
          --fakeazure-shard "$SYSTEM_JOBPOSITIONINPHASE/$SYSTEM_TOTALJOBSINPHASE"
      - task: PublishTestResults@2
        condition: succeededOrFailed()
        inputs:
          testResultsFiles: tests.xml
