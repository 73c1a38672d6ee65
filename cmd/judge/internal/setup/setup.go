// Package setup writes all that a platform needs to run the judge: its
// workflow or scripts, the levels, and the judge's own Linux program.
//
// A setup that students can read holds only the students' edition of the levels.
package setup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/internal/archive"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// A Platform is one kind of setup.
type Platform struct {
	Name    string
	Summary string
	// Private is set where only staff read the setup, so that it can hold the
	// teacher's own levels, references and hidden groups included.
	Private bool
	// Sharded is set where a class is split among the jobs of a workflow.
	Sharded bool
	// Tournament is set where the workflow plays a game, and grades nothing.
	Tournament bool
	// Workspace is set where the setup is also a student's workspace.
	Workspace bool
	// Zipped is set where the setup is one file, which holds the seed.
	Zipped bool
	Next   string // what the teacher does with it

	toolsDir  string            // for the judge and its installer
	levelsDir string            // for the levels
	templates map[string]string // the template of each other file
	maxMemory int64             // that a solution can have by default; 0 means no limit
	maxBytes  int               // as a .tar.gz; 0 means no limit
}

// Platforms lists the kinds of setup.
func Platforms() []Platform {
	const template = "Push it, and give each student a copy. Each push is then judged, as feedback."
	const grading = "List the students' repositories in repositories.txt, and push it to a PRIVATE repository.\n" +
		"Its README.md names the two secrets to set."
	return []Platform{{
		Name: "github", Summary: "a template repository for students, with a GitHub workflow", Next: template,
		toolsDir: ".ci", levelsDir: ".levels", Workspace: true,
		templates: map[string]string{".github/workflows/judge.yml": "github.yml"},
	}, {
		Name: "gitlab", Summary: "a template repository for students, with a GitLab pipeline", Next: template,
		toolsDir: ".ci", levelsDir: ".levels", Workspace: true,
		templates: map[string]string{".gitlab-ci.yml": "gitlab.yml"},
	}, {
		Name: "gradescope", Summary: "the zip of a Gradescope autograder", Private: true, Zipped: true,
		Next:      "Upload it under Configure Autograder. It holds your references, so keep it from students.",
		levelsDir: "levels", maxMemory: 512 << 20, // of 768 MB, with the judge's own
		templates: map[string]string{"setup.sh": "gradescope-setup.sh", "run_autograder": "gradescope-run.sh"},
	}, {
		Name: "classroom50", Summary: "the folder of a Classroom 50 autograder",
		Next:      "Commit it as CLASSROOM/autograders/ASSIGNMENT in your classroom50 repository.",
		levelsDir: "levels", maxBytes: 10 << 20,
		templates: map[string]string{"autograder.py": "autograder.py"},
	}, {
		Name: "github-grading", Summary: "your repository, to grade a class on a GitHub matrix", Next: grading,
		Private: true, Sharded: true, toolsDir: ".ci", levelsDir: "levels",
		templates: gradingTemplates(".github/workflows/grade.yml", "github-grading.yml"),
	}, {
		Name: "gitlab-grading", Summary: "your repository, to grade a class in parallel GitLab jobs", Next: grading,
		Private: true, Sharded: true, toolsDir: ".ci", levelsDir: "levels",
		templates: gradingTemplates(".gitlab-ci.yml", "gitlab-grading.yml"),
	}, {
		Name: "github-tournament", Summary: "your repository, to rank a class's bots every night", Next: grading,
		Private: true, Sharded: true, Tournament: true, toolsDir: ".ci", levelsDir: "levels",
		templates: tournamentTemplates(".github/workflows/tournament.yml", "github-grading.yml"),
	}, {
		Name: "gitlab-tournament", Summary: "your repository, to rank a class's bots on a schedule", Next: grading,
		Private: true, Sharded: true, Tournament: true, toolsDir: ".ci", levelsDir: "levels",
		templates: tournamentTemplates(".gitlab-ci.yml", "gitlab-grading.yml"),
	}}
}

func gradingTemplates(workflow, template string) map[string]string {
	return map[string]string{
		workflow: template, ".ci/collect.sh": "collect.sh", ".ci/grade.sh": "grade.sh",
		"README.md": "grading.md", "repositories.txt": "repositories.txt",
	}
}

// tournamentTemplates use the workflows of grading, so that students' code has the same rights in both.
func tournamentTemplates(workflow, template string) map[string]string {
	return map[string]string{
		workflow: template, ".ci/collect.sh": "collect.sh", ".ci/play.sh": "play.sh",
		"README.md": "tournament.md", "repositories.txt": "repositories.txt",
	}
}

// Find returns the platform with the given name, in any letter case.
func Find(name string) (Platform, error) {
	var names []string
	for _, platform := range Platforms() {
		if strings.EqualFold(platform.Name, name) {
			return platform, nil
		}
		names = append(names, platform.Name)
	}
	if nearest, ok := suggest.Nearest(name, names); ok {
		return Platform{}, fmt.Errorf("there is no platform %q; did you mean %q?", name, nearest)
	}
	return Platform{}, fmt.Errorf("there is no platform %q; the platforms are %s", name, strings.Join(names, ", "))
}

// MaxShards is the most jobs that GitLab runs side by side. GitHub allows more.
const MaxShards = 200

// Options say what a setup holds, and where it goes.
type Options struct {
	Out        string
	Course     *levels.Course // the whole course
	LevelsPath string         // where it was loaded from; empty for the built-in one
	Assignment string         // empty means every level
	Judge      Judge
	Seed       string // of a Zipped setup; the levels of any other are only tried with it
	Shards     int    // if Sharded
	Prefix     string // if Sharded: removed from the name of a repository, to give the student's
	Downloads  string // of a workspace: the address at which students get the judge
	Enterprise bool   // of GitHub: the server is GitHub Enterprise Server
	Warn       func(message string)

	// Of a Tournament:
	Level string   // the id of the game
	Bots  []string // built-in bots that play too
	Pages bool     // the standings go on the platform's web site
}

// Write makes the setup, and returns the part of the course that it judges.
// It writes nothing unless all of the setup could be made.
func (p Platform) Write(ctx context.Context, o Options) (part *levels.Course, err error) {
	if part = o.Course; o.Assignment != "" {
		if part, err = o.Course.Assignment(o.Assignment); err != nil {
			return nil, err
		}
	}
	if p.Tournament {
		if part, err = game(o); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(p.checkOut(o), check(ctx, part, o.Seed)); err != nil {
		return nil, err
	}
	p.checkMemory(part, o.Warn)
	files, err := p.files(ctx, o, part)
	if err != nil {
		return nil, err
	}
	if err := p.checkSize(files); err != nil {
		return nil, err
	}
	if p.Zipped {
		return part, writeZip(o.Out, files)
	}
	return part, writeFolder(o.Out, p.Name, files, o.Warn)
}

// game returns the course of a tournament's one level, having checked its built-in bots.
func game(o Options) (*levels.Course, error) {
	level, err := o.Course.Level(o.Level)
	if err != nil {
		return nil, err
	}
	task, err := judge.Prepare(level, o.Seed)
	if err != nil {
		return nil, err
	}
	defer task.Close()
	for _, bot := range o.Bots {
		if bots := task.Bots(); !slices.Contains(bots, strings.ToLower(strings.TrimSpace(bot))) {
			return nil, fmt.Errorf("there is no built-in bot %q; those of %s are %s", bot, level.ID, strings.Join(bots, ", "))
		}
	}
	return &levels.Course{Levels: []*levels.Level{level}}, nil
}

func (p Platform) files(ctx context.Context, o Options, part *levels.Course) (files archive.Files, err error) {
	fields := fields{Options: o, Platform: p.Name}
	switch {
	case p.Private && levels.IsBuiltinPath(o.LevelsPath):
		files, err = p.exported(ctx, o.Course, o.Warn) // a list of ids, which a later judge's sets do not change
		fields.Levels = p.levelsDir
	case p.Private:
		files, fields.Levels, err = p.teachersEdition(o)
	default:
		files, err = p.studentsEdition(ctx, part, o.Warn)
		fields.Levels = p.levelsDir
	}
	if err != nil {
		return nil, err
	}
	if o.Judge.url == "" {
		files[path.Join(p.toolsDir, "judge.tar.gz")] = archive.File{Data: o.Judge.packed}
	}
	templates := map[string]string{
		path.Join(p.toolsDir, "install-judge.sh"): "install-judge.sh",
		path.Join(p.toolsDir, ".gitattributes"):   "gitattributes",
	}
	if p.Workspace {
		templates["README.md"] = "student.md"
	}
	maps.Copy(templates, p.templates)
	for name, template := range templates {
		text, err := fields.render(template)
		if err != nil {
			return nil, err
		}
		// What the workspace put in its README comes first.
		files[name] = archive.File{Data: slices.Concat(files[name].Data, text), Executable: bytes.HasPrefix(text, []byte("#!"))}
	}
	return files, nil
}

func (p Platform) checkMemory(course *levels.Course, warn func(string)) {
	for _, level := range course.Levels {
		if p.maxMemory > 0 && level.Limits.Memory > p.maxMemory {
			warn(fmt.Sprintf("%s allows %d MB of memory, which the default container of %s does not have; choose a larger one in the assignment's settings",
				level.ID, level.Limits.Memory>>20, p.Name))
		}
	}
}

func (p Platform) checkSize(files archive.Files) error {
	if p.maxBytes == 0 {
		return nil
	}
	const margin = 16 << 10 // the platform packs the files in its own way
	packed, err := files.TarGz()
	if err == nil && len(packed) > p.maxBytes-margin {
		err = fmt.Errorf("the setup packs to %.2f MiB, and %s takes at most %d MiB; put the judge on a web server, and give its address with --url",
			float64(len(packed)+margin)/(1<<20), p.Name, p.maxBytes>>20)
	}
	return err
}
