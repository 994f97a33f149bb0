name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      # The kit is in this repository, and grades with nothing installed.
      - name: Grade work/, and write the job summary
        run: node dist/job-summary.js work >> "$GITHUB_STEP_SUMMARY"
