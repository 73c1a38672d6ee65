# Judges each push. This is feedback: the grade comes from the teacher's own run.
judge:
  image: buildpack-deps:stable-curl
  timeout: 15m
  interruptible: true
  script:
    - bin=$(mktemp -d)
    - sh .ci/install-judge.sh "$bin"
    # Once for this log, and once for the pipeline's Tests tab.
    - '"$bin/judge" submit --all --levels [[.Levels]] || true'
    - '"$bin/judge" submit --all --levels [[.Levels]] --format junit --output judge-report.xml'
  artifacts:
    when: always
    reports:
      junit: judge-report.xml
