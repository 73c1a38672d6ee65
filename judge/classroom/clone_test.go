package classroom_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

const (
	earlier      = "2026-10-19T12:00:00Z"
	totalStarter = "package solution\n\nfunc Total(prices []int) int {\n\tpanic(\"not written yet\")\n}\n"
)

// begun returns a clone whose one commit has the starter.
func begun(t *testing.T, class, student string) clone {
	t.Helper()
	c := newClone(t, class, student)
	c.commit(earlier, files{"total/solution.go": totalStarter})
	return c
}

// fork commits on a new branch, and goes back to main.
func (c clone) fork(branch, date string, changes files) string {
	c.t.Helper()
	c.git(date, "checkout", "-b", branch)
	id := c.commit(date, changes)
	c.git(date, "checkout", "main")
	return id
}

func wantDoubt(t *testing.T, class *classroom.Class, student int, want string) {
	t.Helper()
	s := class.Students[student]
	if failure := s.Levels[0].Groups[0].Failure; !s.Ungraded || failure == nil || !strings.Contains(failure.Message, want) {
		t.Errorf("%s has the failure %+v, want a blank grade and %q", s.ID, failure, want)
	}
}

func undated(t *testing.T) classroom.Options {
	t.Helper()
	return classroom.Options{Course: &levels.Course{Levels: course(t).Levels}}
}

func TestOnTimeCommitsCountOnEveryLineOfParents(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ada := begun(t, dir, "ada") // each side has a level
	pulled := ada.fork("laptop", early, files{"total/solution.go": total})
	ada.commit(onTheDot, files{"double.go": double})
	ada.commit(late, files{"notes.md": "late"})
	ada.git(late, "pull", "--no-rebase", "--no-edit", ".", "laptop")

	bob := begun(t, dir, "bob") // the side whose last commit is older has the newer solution
	bob.commit(earlier, files{"total/solution.go": firstThree})
	bob.fork("laptop", early, files{"total/solution.go": total})
	bob.commit(onTheDot, files{"notes.md": "on time"})
	bob.git(late, "merge", "--no-edit", "laptop")

	cy := begun(t, dir, "cy") // the merged work is late, and its branch began before the work on time
	cy.fork("fix", late, files{"total/solution.go": total})
	cy.commit(early, files{"total/solution.go": firstThree})
	cy.git(late, "merge", "--no-edit", "--strategy-option=theirs", "fix")

	class := grade(t, dir, classroom.Options{Assignment: "hw1"})
	wantScores(t, class, "ada=30 bob=10 cy=4")
	wantRemark(t, class, 0, "Commit "+pulled[:10]+" is dated on time and was graded, though it was merged after the due date.")
	if class.Students[0].Levels[0].Hash != pulled {
		t.Errorf("total was graded at %s", class.Students[0].Levels[0].Hash)
	}
}

func TestWorkThatIsNotOnTheBranch(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	begun(t, dir, "ada").fork("work", early, files{"total/solution.go": total})
	files{"total/solution.go": total}.write(t, begun(t, dir, "bob").dir)

	cy := begun(t, dir, "cy")
	cy.commit(early, files{"total/solution.go": total})
	cy.git(early, "checkout", "--detach", "HEAD^")
	cy.git(early, "pack-refs", "--all")

	dee := begun(t, dir, "dee")
	dee.commit(early, files{"total/solution.go": total})
	dee.git(early, "symbolic-ref", "HEAD", "refs/heads/master")

	eve := begun(t, dir, "eve")
	eve.commit(earlier, files{"total/solution.go": firstThree})
	eve.fork("better", early, files{"total/solution.go": total})

	begun(t, dir, "fay").commit(late, files{"total/solution.go": total}) // its author's date is early
	begun(t, dir, "gus").fork("work", late, files{"total/solution.go": total})

	class := grade(t, dir, classroom.Options{Assignment: "hw1"})
	wantScores(t, class, "ada= bob= cy= dee=10 eve=4 fay=0 gus=0")
	wantDoubt(t, class, 0, "the branch work")
	wantDoubt(t, class, 1, "total/solution.go is not committed")
	wantDoubt(t, class, 2, "the branch main")
	wantRemark(t, class, 3, "has no commits, so main was used")
	wantRemark(t, class, 4, "The branch better has newer work")
	wantRemark(t, class, 5, "was authored on time")
	wantRemark(t, class, 6, "The branch work has late work")
	wantScores(t, grade(t, dir, undated(t)), "ada= bob=10 cy= dee=10 eve=4 fay=10 gus=")
}

func TestSubmodulesAndBareClones(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	inner := newClone(t, t.TempDir(), "inner")
	inner.commit(early, files{"total.go": total})
	ada := begun(t, dir, "ada")
	ada.git(early, "-c", "protocol.file.allow=always", "submodule", "add", inner.dir, "hw/mine")
	ada.commit(early, nil)
	ada.git(late, "clone", ".", "../bob")
	inner.git(late, "clone", "--bare", ".", filepath.Join(dir, "cy"))
	inner.git(late, "clone", "--no-checkout", ".", filepath.Join(dir, "dee"))

	ada.git(late, "clone", ".", "../eve") // hers is a link to another student's
	if err := os.Symlink(filepath.Join(ada.dir, ".git/modules"), filepath.Join(dir, "eve/.git/modules")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	for _, options := range []classroom.Options{{Assignment: "hw1"}, undated(t)} {
		class := grade(t, dir, options)
		wantScores(t, class, "ada=10 bob= cy=10 dee=10 eve=")
		wantDoubt(t, class, 1, "hw/mine, which was not judged: it is a submodule")
	}
}
