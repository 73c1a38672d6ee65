# Judges each push. This is feedback: the grade comes from the teacher's own run.
name: judge

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: judge-${{ github.ref }}
  cancel-in-progress: true

jobs:
  judge:
    runs-on: [[.Runner]]
    timeout-minutes: 15
    steps:
      - uses: [[.Action "checkout"]]
        with:
          persist-credentials: false
      - name: Install the judge
        run: |
          sh .ci/install-judge.sh "$RUNNER_TEMP/bin"
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      - name: Judge the solutions
        run: judge submit --all --levels [[.Levels]] --format github
