package gitrepo

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"github.com/judge/judge/judge/internal/filetree"
)

const (
	maxCommits     = 100_000
	maxCommitBytes = 64 << 10
	maxTreeBytes   = 8 << 20
	maxBlobBytes   = 4 << 20 // well past the size at which a source file is refused
)

// A Commit is a snapshot of a work tree.
type Commit struct {
	ID   string
	Date time.Time // the committer's, which the student's own computer supplies

	tree   string
	parent string // the first; empty for the first commit of all
}

// Head returns the commit that is checked out, or nil if there is none yet.
func (r *Repo) Head() (*Commit, error) {
	head, err := r.commit("HEAD")
	if errors.Is(err, errMissing) && !r.hasHead {
		return nil, nil
	}
	return head, err
}

// Before returns the last commit on head's own line, that of its first
// parents, that is dated no later than due. It is nil if all are later.
func (r *Repo) Before(head *Commit, due time.Time) (*Commit, error) {
	commit := head
	for range maxCommits {
		if commit == nil || !commit.Date.After(due) {
			return commit, nil
		}
		var err error
		if commit, err = r.Parent(commit); errors.Is(err, errMissing) {
			return nil, errors.New("its history stops short of the due date; clone it without --depth, or run: git fetch --unshallow")
		} else if err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("it has more than %d commits after the due date", maxCommits)
}

// Parent returns the first parent of commit, or nil if it has none.
func (r *Repo) Parent(commit *Commit) (*Commit, error) {
	if commit.parent == "" {
		return nil, nil
	}
	return r.commit(commit.parent)
}

func (r *Repo) commit(name string) (*Commit, error) {
	id, data, err := r.object(name, "commit", maxCommitBytes)
	if err != nil {
		return nil, err
	}
	headers, _, _ := strings.Cut(string(data), "\n\n")
	first := map[string]string{}
	for line := range strings.SplitSeq(headers, "\n") {
		if key, value, _ := strings.Cut(line, " "); first[key] == "" {
			first[key] = value
		}
	}
	commit := &Commit{ID: id, tree: first["tree"], parent: first["parent"]}
	var seconds int64
	_, err = fmt.Sscan(first["committer"][strings.LastIndex(first["committer"], ">")+1:], &seconds)
	const year10000 = 253402300800
	if err != nil || seconds < 0 || seconds >= year10000 || !isID(commit.tree) || commit.parent != "" && !isID(commit.parent) {
		return nil, fmt.Errorf("the commit %s is damaged", short(id))
	}
	commit.Date = time.Unix(seconds, 0).UTC()
	return commit, nil
}

func isID(text string) bool {
	id, err := hex.DecodeString(text)
	return err == nil && (len(id) == 20 || len(id) == 32)
}

// Tree returns what commit holds, exactly as it was committed.
func (r *Repo) Tree(commit *Commit) filetree.Node { return r.node(".", "40000", commit.tree) }

func (r *Repo) node(name, mode, id string) filetree.Node {
	node := filetree.Node{Name: filetree.Name(name)}
	switch bits, _ := strconv.ParseUint(mode, 8, 32); bits &^ 0o7777 {
	case 0o040000:
		node.List = func() ([]filetree.Node, error) { return r.list(id) }
	case 0o100000:
		node.Open = func() (io.ReadCloser, error) {
			_, data, err := r.object(id, "blob", maxBlobBytes)
			return io.NopCloser(bytes.NewReader(data)), err
		}
	}
	return node
}

// list reads a tree, which is a run of "MODE NAME\0ID" with the id in binary.
func (r *Repo) list(tree string) ([]filetree.Node, error) {
	_, data, err := r.object(tree, "tree", maxTreeBytes)
	if err != nil {
		return nil, err
	}
	var children []filetree.Node
	for idSize := len(tree) / 2; len(data) > 0; data = data[idSize:] {
		var head []byte
		head, data, _ = bytes.Cut(data, []byte{0})
		mode, name, _ := strings.Cut(string(head), " ")
		if len(data) < idSize || !fs.ValidPath(filetree.Name(name)) || name == "." || strings.Contains(name, "/") {
			return nil, fmt.Errorf("the tree %s is damaged", short(tree))
		}
		children = append(children, r.node(name, mode, hex.EncodeToString(data[:idSize])))
	}
	return children, nil
}
