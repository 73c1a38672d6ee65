package setup_test

// This file stands in for the runners of GitHub and GitLab. It knows only the
// parts of a workflow that the setups use, and fails on any other.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"gopkg.in/yaml.v3"
)

// A runner runs the jobs of one repository. Secrets are the script's variables,
// as are $URL, which is the server's, $VISIBILITY, and $ENTERPRISE for GitHub Enterprise Server.
type runner struct {
	ts        *testscript.TestScript
	repo      string
	artifacts string // a folder for each, by its name
}

// platformCommand gives the command "PLATFORM REPO WORKFLOW". The log is its
// standard output, and $WORK/artifacts holds what the jobs left.
func platformCommand(run func(r runner, workflow string) error) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		r := runner{ts, ts.MkAbs(args[0]), filepath.Join(ts.Getenv("WORK"), "artifacts")}
		ts.Check(os.RemoveAll(r.artifacts))
		ts.Check(os.Mkdir(r.artifacts, 0o777))
		if err := run(r, ts.ReadFile(filepath.Join(r.repo, args[1]))); (err != nil) != negated {
			ts.Fatalf("the workflow ended with: %v", err)
		}
	}
}

func (r runner) newFolder() string {
	dir, err := os.MkdirTemp(r.ts.Getenv("TMPDIR"), "job ")
	r.ts.Check(err)
	return dir
}

// shell runs a script with no Go and no judge on the PATH.
func (r runner) shell(dir, script string, env ...string) error {
	bash := exec.Command("bash", "--noprofile", "--norc", "-e", "-c", script)
	bash.Dir, bash.Stdout, bash.Stderr = dir, r.ts.Stdout(), r.ts.Stdout()
	bash.Env = append([]string{"CI=true", "PATH=/usr/bin:/bin", "HOME=" + r.newFolder(), "TMPDIR=" + r.newFolder()}, env...)
	return bash.Run()
}

func (r runner) checkout(dir string) error {
	return r.shell(dir, `git clone -q "$FROM" .`, "FROM="+r.repo)
}

// copyPath copies a file, or what is in a folder, into another folder.
func (r runner) copyPath(from, to string) error {
	return r.shell(".", `mkdir -p "$TO"; if [ -d "$FROM" ]; then cp -R "$FROM"/* "$TO"; else cp "$FROM" "$TO"; fi`, "FROM="+from, "TO="+to)
}

type githubJob struct {
	Needs    string
	RunsOn   yaml.Node `yaml:"runs-on"`
	Strategy struct{ Matrix struct{ Shard []string } }
	Steps    []struct {
		Uses, Run string
		With, Env map[string]string
	}
}

func runGitHub(r runner, text string) error {
	var workflow struct{ Jobs map[string]githubJob }
	r.ts.Check(yaml.Unmarshal([]byte(text), &workflow))
	for done := ""; len(workflow.Jobs) > 0; delete(workflow.Jobs, done) {
		names := slices.Collect(maps.Keys(workflow.Jobs))
		done = names[slices.IndexFunc(names, func(name string) bool { return workflow.Jobs[name].Needs == done })]
		job := workflow.Jobs[done]
		shards := job.Strategy.Matrix.Shard
		if shards == nil {
			shards = []string{""}
		}
		for _, shard := range shards {
			if err := r.githubJob(job, map[string]string{"matrix.shard": shard, "strategy.job-total": strconv.Itoa(len(shards))}); err != nil {
				return fmt.Errorf("job %s: %w", done, err)
			}
		}
	}
	return nil
}

func (r runner) githubJob(job githubJob, contexts map[string]string) (err error) {
	contexts["github.run_id"] = "42"
	contexts["github.server_url"] = r.ts.Getenv("URL")
	contexts["github.event.repository.visibility"] = cmp.Or(r.ts.Getenv("VISIBILITY"), "private")
	expression := regexp.MustCompile(`\$\{\{ .*? \}\}`)
	expand := func(text string) string {
		return expression.ReplaceAllStringFunc(text, func(match string) string {
			name := strings.Trim(match, "${ }")
			if secret, ok := strings.CutPrefix(name, "secrets."); ok {
				return r.ts.Getenv(secret)
			} else if _, ok := contexts[name]; !ok {
				r.ts.Fatalf("unknown expression %s", match)
			}
			return contexts[name]
		})
	}
	enterprise := r.ts.Getenv("ENTERPRISE") != ""
	if enterprise == (job.RunsOn.Value == "ubuntu-latest") {
		return errors.New("the server has no such runner")
	}
	dir, temp := r.newFolder(), r.newFolder()
	for _, step := range job.Steps {
		action, version, _ := strings.Cut(step.Uses, "@")
		if strings.HasSuffix(action, "load-artifact") && (enterprise != (version == "v3") || enterprise && step.With["pattern"] != "") {
			return fmt.Errorf("the server does not support %s like this", step.Uses)
		}
		switch action {
		case "actions/checkout":
			err = r.checkout(dir)
		case "actions/upload-artifact":
			err = r.copyPath(filepath.Join(dir, step.With["path"]), filepath.Join(r.artifacts, expand(step.With["name"])))
		case "actions/upload-pages-artifact":
			err = r.copyPath(filepath.Join(dir, step.With["path"]), filepath.Join(r.artifacts, "github-pages"))
		case "actions/deploy-pages":
			err = r.copyPath(filepath.Join(r.artifacts, "github-pages"), filepath.Join(r.artifacts, "site"))
		case "actions/download-artifact":
			err = r.download(step.With, dir)
		case "":
			added, _ := os.ReadFile(filepath.Join(temp, "path")) // absent until a step adds to it
			env := []string{
				"GITHUB_ACTIONS=true", "GITHUB_WORKSPACE=" + dir, "RUNNER_TEMP=" + temp,
				"GITHUB_PATH=" + filepath.Join(temp, "path"), "PATH=" + strings.ReplaceAll(string(added), "\n", ":") + "/usr/bin:/bin",
				"GITHUB_STEP_SUMMARY=" + filepath.Join(r.artifacts, "summary.md"), "GITHUB_OUTPUT=" + filepath.Join(r.artifacts, "output"),
			}
			for name, value := range step.Env {
				env = append(env, name+"="+expand(value))
			}
			err = r.shell(dir, step.Run, env...)
		default:
			r.ts.Fatalf("unknown action %s", step.Uses)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r runner) download(with map[string]string, dir string) error {
	found, err := filepath.Glob(filepath.Join(r.artifacts, with["name"]+with["pattern"]))
	for _, artifact := range found {
		to := filepath.Join(dir, with["path"])
		if len(found) > 1 && with["merge-multiple"] != "true" {
			to = filepath.Join(to, filepath.Base(artifact))
		}
		err = cmp.Or(err, r.copyPath(artifact, to))
	}
	return err
}

type gitlabJob struct {
	Stage        string
	Parallel     int
	Dependencies []string
	Script       []string
	Artifacts    struct {
		When    string
		Paths   []string
		Reports struct{ JUnit string }
	}
}

func runGitLab(r runner, text string) error {
	var pipeline struct {
		Stages            []string
		Workflow, Default yaml.Node
		Jobs              map[string]gitlabJob `yaml:",inline"`
	}
	r.ts.Check(yaml.Unmarshal([]byte(text), &pipeline))
	names := slices.SortedFunc(maps.Keys(pipeline.Jobs), func(a, b string) int {
		return slices.Index(pipeline.Stages, pipeline.Jobs[a].Stage) - slices.Index(pipeline.Stages, pipeline.Jobs[b].Stage)
	})
	for _, name := range names {
		job := pipeline.Jobs[name]
		for i := range max(job.Parallel, 1) {
			env := []string{
				"GITLAB_CI=true", "CI_PIPELINE_ID=42", "CI_SERVER_URL=" + r.ts.Getenv("URL"), "CI_PROJECT_VISIBILITY=" + cmp.Or(r.ts.Getenv("VISIBILITY"), "private"),
				"JUDGE_SEED=" + r.ts.Getenv("JUDGE_SEED"), "JUDGE_CLONE_TOKEN=" + r.ts.Getenv("JUDGE_CLONE_TOKEN"),
			}
			if job.Parallel > 0 {
				env = append(env, fmt.Sprint("CI_NODE_INDEX=", i+1), fmt.Sprint("CI_NODE_TOTAL=", job.Parallel))
			}
			if err := r.gitlabJob(name, job, env); err != nil {
				return fmt.Errorf("job %s: %w", name, err)
			}
		}
	}
	return nil
}

func (r runner) gitlabJob(name string, job gitlabJob, env []string) error {
	dir := r.newFolder()
	r.ts.Check(r.checkout(dir))
	for _, dependency := range job.Dependencies {
		r.ts.Check(r.copyPath(filepath.Join(r.artifacts, dependency), dir))
	}
	err := r.shell(dir, "set -o pipefail\n"+strings.Join(job.Script, "\n"), env...)
	if err == nil || job.Artifacts.When == "always" {
		paths := strings.Join(job.Artifacts.Paths, " ") + " " + job.Artifacts.Reports.JUnit
		r.ts.Check(r.shell(dir, `mkdir -p "$TO"; cp -R `+paths+` "$TO"`, "TO="+filepath.Join(r.artifacts, name)))
	}
	return err
}
