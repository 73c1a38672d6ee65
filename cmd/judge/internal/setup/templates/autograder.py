"""Classroom 50 runs this in a student's checkout, and then reads result.json."""

import os
import pathlib
import secrets
import subprocess
import sys
import tempfile

BUNDLE = pathlib.Path(__file__).resolve().parent

# The judge gets these variables only. Others hold the bundle's address or a token.
NEEDED = (
    "CLASSROOM", "ASSIGNMENT", "ASSIGNMENT_TYPE", "OWNER", "USERNAME", "SUBMISSION_TAG",
    "COMMIT_URL", "RELEASE_URL", "REVIEW_URL", "GITHUB_OUTPUT",
)


def grade(folder):
    if subprocess.call(["sh", BUNDLE / "install-judge.sh", folder]) != 0:
        return 1
    command = [
        pathlib.Path(folder, "judge"), "submit", ".", "--levels", BUNDLE / "[[.Levels]]",
        "--format", "classroom50", "--output", "result.json",
        "--within", "12m",  # the whole job has 15 minutes
    ]
    env = {name: os.environ[name] for name in NEEDED if name in os.environ}
    # The log may show a student's text, which GitHub must not take for a command.
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    code = subprocess.call(command, env=env, stderr=subprocess.STDOUT)
    print(f"\n::{token}::", flush=True)
    return code


with tempfile.TemporaryDirectory() as scratch:
    sys.exit(grade(scratch))
