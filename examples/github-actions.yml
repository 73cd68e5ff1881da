# Save as .github/workflows/fakeazure.yml. Set the repository variable FAKE_AZURE to where to install from:
# git+https://HOST/fake-azure.git@COMMIT, or a path in the repository.
name: fakeazure

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  FAKE_AZURE: ${{ vars.FAKE_AZURE }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/fakeazure
          key: fakeazure-check-${{ hashFiles('**/*.tf') }}
          restore-keys: fakeazure-check-
      - run: pip install "$FAKE_AZURE"
      - run: fakeazure check infra --junit check.xml --json check.json
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: check
          path: check.*

  tests:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1/2, 2/2]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/fakeazure
          key: fakeazure-tests-${{ strategy.job-index }}-${{ hashFiles('**/*.tf', '**/scenario.yaml') }}
          restore-keys: fakeazure-tests-
      - run: pip install "$FAKE_AZURE" pytest pytest-xdist
      - run: pytest --numprocesses auto --dist loadfile --fakeazure-shard "$SHARD"
