[[if .Level -]]
# Plays the class's tournament every night, and leaves the artifact "standings".
name: tournament

on:
  schedule:
    - cron: "17 3 * * *" # minute and hour, in UTC
  workflow_dispatch:

concurrency: tournament
[[- else -]]
# Grades the class. Start it from the Actions tab, and download "grades" at the end.
name: grade

on: workflow_dispatch
[[- end]]

permissions:
  contents: read

jobs:
  collect:
    runs-on: [[.Runner]]
    timeout-minutes: 60
    steps:
      - uses: [[.Action "checkout"]]
        with:
          persist-credentials: false
      - name: Clone the students' repositories
        env:
          VISIBILITY: ${{ github.event.repository.visibility }}
          SERVER_URL: ${{ github.server_url }}
          JUDGE_CLONE_TOKEN: ${{ secrets.JUDGE_CLONE_TOKEN }}
        run: sh .ci/collect.sh
      - uses: [[.Action "upload-artifact"]]
        with:
          name: submissions
          path: submissions.tar.gz
          retention-days: 7

  [[.Job]]:
    needs: collect
    runs-on: [[.Runner]]
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard:
[[- range .ShardNumbers]]
          - [[.]]
[[- end]]
    steps:
      - uses: [[.Action "checkout"]]
        with:
          persist-credentials: false
      - uses: [[.Action "download-artifact"]]
        with:
          name: submissions
      - name: [[if .Level]]Play[[else]]Grade[[end]] one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
          JUDGE_SEED: ${{ secrets.JUDGE_SEED }}
[[- if .Level]]
          RUN: ${{ github.run_id }}
[[- end]]
        run: |
          # The log shows students' file names, which must not be taken for commands.
          token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
          echo "::stop-commands::$token"
          trap 'printf "\n::%s::\n" "$token"' EXIT
          sh .ci/[[.Job]].sh shard "$SHARD" "$SHARDS" 2>&1
      - uses: [[.Action "upload-artifact"]]
        with:
          name: [[if .Enterprise]]shards[[else]]shard-${{ matrix.shard }}[[end]]
          path: shards
          retention-days: 7

  merge:
    needs: [[.Job]]
    runs-on: [[.Runner]]
    timeout-minutes: 30
    steps:
      - uses: [[.Action "checkout"]]
        with:
          persist-credentials: false
      - uses: [[.Action "download-artifact"]]
        with:
[[- if .Enterprise]]
          name: shards
[[- else]]
          pattern: shard-*
          merge-multiple: true
[[- end]]
          path: shards
      - name: Join the shards
        run: |
          token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
          echo "::stop-commands::$token"
          trap 'printf "\n::%s::\n" "$token"' EXIT
          sh .ci/[[.Job]].sh merge 2>&1
      - uses: [[.Action "upload-artifact"]]
        with:
          name: [[.Output]]
          path: [[.Output]]
[[- if .Pages]]
      - uses: [[.Action "upload-pages-artifact"]]
        with:
          path: standings

  # Only this job may write, and it runs nothing of the students'.
  publish:
    needs: merge
    runs-on: [[.Runner]]
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: [[.Action "deploy-pages"]]
[[- end]]
