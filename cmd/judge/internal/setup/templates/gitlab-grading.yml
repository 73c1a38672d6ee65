# Grades the class. Start it with Build > Pipelines > New pipeline, and download
# the artifacts of the job "merge" at the end.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "web" || $CI_PIPELINE_SOURCE == "schedule"

default:
  image: buildpack-deps:stable-scm

stages: [collect, grade, merge]

collect:
  stage: collect
  script:
    - VISIBILITY=$CI_PROJECT_VISIBILITY SERVER_URL=$CI_SERVER_URL sh .ci/collect.sh
  artifacts:
    paths: [submissions.tar.gz]
    expire_in: 7 days

grade:
  stage: grade
[[- if gt .Shards 1]]
  parallel: [[.Shards]]
[[- end]]
  dependencies: [collect]
  script:
    - unset JUDGE_CLONE_TOKEN
    - sh .ci/grade.sh shard "${CI_NODE_INDEX:-1}" "${CI_NODE_TOTAL:-1}"
  artifacts:
    paths: [shards]
    expire_in: 7 days

merge:
  stage: merge
  dependencies: [grade]
  script:
    - sh .ci/grade.sh merge
  artifacts:
    paths: [grades]
