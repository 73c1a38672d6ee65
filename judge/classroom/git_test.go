package classroom_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

// hw1 is due at the first of these times, and hw2 a week later.
const (
	onTheDot = "2026-10-24T21:59:00Z"
	early    = "2026-10-20T12:00:00+09:00"
	late     = "2026-10-24T14:59:01-07:00"
)

type clone struct {
	t   *testing.T
	dir string
}

func newClone(t *testing.T, class, student string, flags ...string) clone {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	c := clone{t, filepath.Join(files{student + "/": ""}.write(t, class), student)}
	c.git(early, append([]string{"init", "--template=", "--initial-branch=main"}, flags...)...)
	return c
}

func (c clone) git(date string, args ...string) string {
	c.t.Helper()
	git := exec.Command("git", append([]string{"-c", "user.name=S", "-c", "user.email=s@example.edu"}, args...)...)
	git.Dir = c.dir
	git.Env = append(os.Environ(), "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_COMMITTER_DATE="+date, "GIT_AUTHOR_DATE="+early)
	output, err := git.CombinedOutput()
	if err != nil {
		c.t.Fatalf("git %s: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (c clone) commit(date string, changes files) string {
	c.t.Helper()
	changes.write(c.t, c.dir)
	c.git(date, "add", ".")
	c.git(date, "commit", "--allow-empty", "--message=work")
	return c.git(date, "rev-parse", "HEAD")
}

func TestDueDates(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ada := newClone(t, dir, "ada")
	ada.commit(early, files{"double/solution.go": double})
	graded := ada.commit(onTheDot, files{"total/solution.go": firstThree})
	last := ada.commit(late, files{"total/solution.go": total, "larger/solution.go": larger})
	ada.git(late, "gc", "--quiet")
	files{"total/solution.go": "not committed"}.write(t, ada.dir)
	newClone(t, dir, "bob", "--object-format=sha256").commit(late, files{"total.go": total})
	newClone(t, dir, "cy")
	files{"dee/total.go": total}.write(t, dir)

	options := classroom.Options{Out: t.TempDir()}
	class := grade(t, dir, options)
	wantScores(t, class, "ada=94 bob=0 cy=0 dee=10")
	if s := class.Students[0]; s.Levels[0].Hash != graded || s.Levels[0].Later.Score != 10 || s.Levels[1].Later != nil ||
		s.Levels[2].Hash != last || s.Later.Hash != last || s.Later.Score != 100 {
		t.Errorf("got %+v", s)
	}
	if got := ada.git(late, "status", "--short"); got != "M total/solution.go" || ada.git(late, "rev-parse", "HEAD") != last {
		t.Errorf("the work tree was touched: %s", got)
	}
	wantRemark(t, class, 1, "There is no commit by 2026-10-24 23:59 +02:00.")
	wantRemark(t, class, 1, "would score 10/100")
	wantRemark(t, class, 2, "no commits")
	wantRemark(t, class, 3, "no git history")

	// The clocks go back in that night.
	options.Adjustments = table(t, adjustHeader, "bob,,hw1,1 day,,ill", "ada,,,1 week,,away", "ada,total,,2026-10-21 00:00 UTC,,early leaver")
	class = grade(t, dir, options)
	wantScores(t, class, "ada=90 bob=10 cy=0 dee=10")
	wantRemark(t, class, 1, "Extension to 2026-10-25 23:59 +01:00 (ill): total, double.")
}

func TestACommitDatedByHand(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ada := newClone(t, dir, "ada")
	ada.commit(late, files{"total.go": firstThree})
	backdated := ada.commit(early, files{"total.go": total})
	class := grade(t, dir, classroom.Options{Assignment: "hw1"})
	wantScores(t, class, "ada=10")
	wantRemark(t, class, 0, "Graded commit "+backdated[:10]+" of 2026-10-20 05:00 +02:00, the last one by 2026-10-24 23:59 +02:00.")
	wantRemark(t, class, 0, "dated on time, but follows one that is late")
	if !class.Dated(&class.Students[0]) {
		t.Error("the report would not say that dates are self-reported")
	}
}

func TestWithNoDueDateTheFilesAreGraded(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ada := newClone(t, dir, "ada")
	head := ada.commit(late, files{"total.go": firstThree, "double.go": double})
	files{"total.go": total}.write(t, ada.dir)
	class := grade(t, dir, classroom.Options{Course: &levels.Course{Levels: course(t).Levels}})
	wantScores(t, class, "ada=20")
	wantRemark(t, class, 0, "not committed")
	if got := class.Students[0].Levels; got[0].Hash != "" || got[1].Hash != head {
		t.Errorf("the changed file has the commit %q, and the other %q", got[0].Hash, got[1].Hash)
	}
}

func TestNothingThatARepositoryConfiguresIsRun(t *testing.T) {
	t.Parallel()
	dir, scratch := t.TempDir(), t.TempDir()
	ran := filepath.Join(scratch, "ran")
	script := "#!/bin/sh\necho \"$0\" >> '" + filepath.ToSlash(ran) + "'\nexit 1\n"
	trap := filepath.ToSlash(filepath.Join(files{"trap": script}.write(t, scratch), "trap"))
	config := strings.ReplaceAll("[core]\nrepositoryformatversion = 1\nfsmonitor = T\npager = T\nalternateRefsCommand = T\n"+
		"[filter \"x\"]\nsmudge = T\nclean = T\n[diff \"x\"]\ntextconv = T\n[gpg]\nprogram = T\n[log]\nshowSignature = true\n"+
		"[extensions]\npartialClone = origin\n[remote \"origin\"]\nurl = .\npromisor = true\nuploadpack = T\n", "= T", "= "+trap)

	for _, student := range []string{"ada", "lazy"} {
		c := newClone(t, dir, student)
		onTime := c.commit(early, files{"total.go": firstThree, ".gitattributes": "* filter=x diff=x export-ignore\n"})
		last := c.commit(late, files{"total.go": total})
		blob := c.git(late, "rev-parse", onTime+":total.go")
		if student == "lazy" {
			check(t, os.Remove(filepath.Join(c.dir, ".git/objects", blob[:2], blob[2:])))
		} else {
			c.git(late, "replace", blob, c.git(late, "rev-parse", last+":total.go"))
			c.git(late, "pack-refs", "--all")
		}
		files{
			".git/config": config, ".git/info/grafts": last + "\n",
			".git/hooks/post-checkout": script, ".git/hooks/reference-transaction": script, ".git/hooks/post-index-change": script,
		}.write(t, c.dir)
	}
	wantScores(t, grade(t, dir, classroom.Options{}), "ada=4 lazy=")
	grade(t, dir, classroom.Options{Course: &levels.Course{Levels: course(t).Levels}})
	if traps, err := os.ReadFile(ran); err == nil {
		t.Errorf("these were run:\n%s", traps)
	}
}

func TestAClonePointingElsewhereIsUngraded(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ada := newClone(t, dir, "ada")
	ada.commit(early, files{"total.go": total})
	ada.commit(late, nil)
	ada.git(late, "clone", "--shared", ".", "../borrower")
	ada.git(late, "clone", "--no-local", "--depth=1", ".", "../shallow")
	files{"gitfile/.git": "gitdir: ../ada/.git\n"}.write(t, dir)
	climber := newClone(t, dir, "climber")
	files{".git/HEAD": "ref: refs/../../../ada/.git/refs/heads/main\n"}.write(t, climber.dir)
	linked := newClone(t, dir, "linked")
	pack := filepath.Join(linked.dir, ".git/objects/pack")
	check(t, os.Remove(pack))
	if err := os.Symlink(filepath.Join(ada.dir, ".git/objects/pack"), pack); err != nil {
		t.Skip("links cannot be made here:", err)
	}

	class := grade(t, dir, classroom.Options{})
	wantScores(t, class, "ada=10 borrower= climber= gitfile= linked= shallow=")
	for i, want := range []string{"borrows objects", "cannot exist", "not a folder", "not a plain file", "git fetch --unshallow"} {
		if s := class.Students[i+1]; !strings.Contains(s.Levels[0].Groups[0].Failure.Message, want) {
			t.Errorf("%s: got %q, want %q", s.ID, s.Levels[0].Groups[0].Failure.Message, want)
		}
	}
}
