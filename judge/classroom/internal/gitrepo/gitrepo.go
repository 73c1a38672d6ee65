// Package gitrepo reads commits out of a clone that cannot be trusted.
//
// Git is never pointed at the clone. It is given a new bare repository,
// with a copy of the clone's branch names and access to its objects.
// So the clone's configuration, hooks, attributes, grafts and replacements are
// never read, and there is no remote to fetch from. The one command that is run
// is "git cat-file --batch". A submodule is read in the same way.
package gitrepo

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// ErrNoGit is returned where git is not installed.
var ErrNoGit = errors.New("git is needed to read the history of a clone; install it, and put it on the PATH")

var errMissing = errors.New("is not in the clone")

// timeout bounds all the reading of one clone.
const timeout = time.Minute

// A Repo is an open clone. It serves one goroutine at a time.
type Repo struct {
	*session
	gitDir   string
	workTree string // empty if there is none
	scratch  string
	hasHead  bool              // false before the first commit
	refs     map[string]string // see readBranches
	commits  map[string]*Commit
	git      *exec.Cmd
	requests io.Writer
	answers  *bufio.Reader
}

// A session is the reading of one clone, with its submodules.
type session struct {
	command func() *exec.Cmd // makes one that stop ends
	stop    context.CancelFunc
	modules map[string]*Repo // by folder; nil for one that cannot be read
}

// IsClone reports whether dir has a .git of any kind, or is a bare clone.
func IsClone(dir string) bool { return has(dir, ".git") || isBare(dir) }

func isBare(dir string) bool { return !has(dir, ".git") && has(dir, "HEAD") && has(dir, "objects") }

func has(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}

// HasFiles reports whether a clone has anything checked out.
func HasFiles(dir string) bool {
	entries, err := os.ReadDir(dir)
	return err != nil || len(entries) > 1 && !isBare(dir)
}

// Open starts reading the clone in dir.
func Open(ctx context.Context, dir string) (*Repo, error) {
	program, err := exec.LookPath("git")
	if err != nil {
		return nil, ErrNoGit
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	ctx, stop := context.WithTimeout(ctx, timeout)
	s := &session{stop: stop, modules: map[string]*Repo{}, command: func() *exec.Cmd {
		return exec.CommandContext(ctx, program, "--no-pager", "--no-replace-objects", "cat-file", "--batch")
	}}
	gitDir, workTree := filepath.Join(dir, ".git"), dir
	if isBare(dir) {
		gitDir, workTree = dir, ""
	}
	repo, err := s.open(gitDir, workTree)
	if err != nil {
		stop()
	}
	return repo, err
}

func (s *session) open(gitDir, workTree string) (*Repo, error) {
	scratch, err := os.MkdirTemp("", "judge-git-")
	if err != nil {
		return nil, err
	}
	repo := &Repo{session: s, gitDir: gitDir, workTree: workTree, scratch: scratch, commits: map[string]*Commit{}}
	if err = repo.standIn(); err == nil {
		err = repo.start()
	}
	if err != nil {
		repo.cleanUp()
		return nil, err
	}
	return repo, nil
}

func (r *Repo) start() error {
	git := r.command()
	git.Dir = r.scratch
	git.Env = []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + r.scratch,
		"GIT_DIR=" + r.scratch,
		"GIT_OBJECT_DIRECTORY=" + filepath.Join(r.gitDir, "objects"),
		"GIT_CONFIG_NOSYSTEM=1",
		"GIT_ALLOC_LIMIT=256m",
	}
	requests, err := git.StdinPipe()
	if err != nil {
		return err
	}
	answers, err := git.StdoutPipe()
	if err != nil {
		return err
	}
	if err := git.Start(); err != nil {
		return err
	}
	r.git, r.requests, r.answers = git, requests, bufio.NewReader(answers)
	return nil
}

// Close ends git and waits for it.
func (r *Repo) Close() {
	r.stop()
	r.cleanUp()
	for _, module := range r.modules {
		if module != nil {
			module.cleanUp()
		}
	}
}

func (r *Repo) cleanUp() {
	if r.git != nil {
		_ = r.git.Wait() // it was killed
	}
	_ = os.RemoveAll(r.scratch) // a few small files among the system's temporary ones
}

// object returns the id of an object, and at most limit bytes of it.
func (r *Repo) object(name, kind string, limit int64) (id string, data []byte, err error) {
	damaged := fmt.Errorf("git could not read the %s %s", kind, short(name))
	if _, err := fmt.Fprintln(r.requests, name); err != nil {
		return "", nil, damaged
	}
	head, err := r.answers.ReadString('\n')
	if strings.HasSuffix(head, " missing\n") {
		return "", nil, fmt.Errorf("the %s %s %w", kind, short(name), errMissing)
	}
	var found string
	var size int64
	if _, scanErr := fmt.Sscan(head, &id, &found, &size); err != nil || scanErr != nil || found != kind {
		return "", nil, damaged
	}
	var body bytes.Buffer
	if _, err := io.CopyN(&body, r.answers, min(size, limit)); err != nil {
		return "", nil, damaged
	}
	if _, err := io.CopyN(io.Discard, r.answers, size-min(size, limit)+int64(len("\n"))); err != nil {
		return "", nil, damaged
	}
	return id, body.Bytes(), nil
}

func short(id string) string { return id[:min(len(id), 10)] }
