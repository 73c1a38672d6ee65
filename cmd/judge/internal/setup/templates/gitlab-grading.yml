[[if .Level -]]
# Plays the class's tournament. Add it under Build > Pipeline schedules. The
# standings are the artifacts of the job "merge".
[[- else -]]
# Grades the class. Start it with Build > Pipelines > New pipeline, and download
# the artifacts of the job "merge" at the end.
[[- end]]
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "web" || $CI_PIPELINE_SOURCE == "schedule"

default:
  image: buildpack-deps:stable-scm

stages: [collect, [[.Job]], merge[[if .Pages]], publish[[end]]]

collect:
  stage: collect
  script:
    - VISIBILITY=$CI_PROJECT_VISIBILITY SERVER_URL=$CI_SERVER_URL sh .ci/collect.sh
  artifacts:
    paths: [submissions.tar.gz]
    expire_in: 7 days

[[.Job]]:
  stage: [[.Job]]
[[- if gt .Shards 1]]
  parallel: [[.Shards]]
[[- end]]
  dependencies: [collect]
  script:
    - unset JUDGE_CLONE_TOKEN
    - [[if .Level]]RUN=$CI_PIPELINE_ID [[end]]sh .ci/[[.Job]].sh shard "${CI_NODE_INDEX:-1}" "${CI_NODE_TOTAL:-1}"
  artifacts:
    paths: [shards]
    expire_in: 7 days

merge:
  stage: merge
  dependencies: [[printf "[%s]" .Job]]
  script:
    - sh .ci/[[.Job]].sh merge
  artifacts:
    paths: [[printf "[%s]" .Output]]
[[- if .Pages]]

pages:
  stage: publish
  dependencies: [merge]
  script:
    - mv standings public
  artifacts:
    paths: [public]
[[- end]]
