package gitrepo

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/filetree"
)

const (
	maxTreeBytes  = 8 << 20
	maxBlobBytes  = filetree.MaxArchive + 1 // so that a larger one is seen to be too large
	maxSubmodules = 8                       // in all, however they are nested
)

// Tree returns what commit holds, exactly as it was committed, with the submodules that the clone has.
func (r *Repo) Tree(commit *Commit) filetree.Node { return r.node(".", "40000", commit.tree) }

func (r *Repo) node(at, mode, id string) filetree.Node {
	var node filetree.Node
	switch bits, _ := strconv.ParseUint(mode, 8, 32); bits &^ 0o7777 {
	case 0o040000:
		node.List = func() ([]filetree.Node, error) { return r.list(at, id) }
	case 0o100000:
		node.Open = func() (io.ReadCloser, error) {
			_, data, err := r.object(id, "blob", maxBlobBytes)
			return io.NopCloser(bytes.NewReader(data)), err
		}
	case 0o160000:
		node.Unread = "it is a submodule whose commit is not in the clone; run: git submodule update --init --recursive"
		if module := r.submodule(at); module != nil {
			if commit, err := module.commit(id); err == nil {
				node = module.Tree(commit)
			}
		}
	}
	node.Name = filetree.Name(path.Base(at))
	return node
}

// list reads a tree, which is a run of "MODE NAME\0ID" with the id in binary.
func (r *Repo) list(at, tree string) ([]filetree.Node, error) {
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
		children = append(children, r.node(path.Join(at, name), mode, hex.EncodeToString(data[:idSize])))
	}
	return children, nil
}

// submodule opens the repository of the submodule at a path, or returns nil. It looks only where
// git puts one by default, inside the clone: .gitmodules and .git files could lead anywhere.
func (r *Repo) submodule(at string) *Repo {
	for _, dir := range []string{plainPath(r.gitDir, "modules/"+at), plainPath(r.workTree, at+"/.git")} {
		if _, tried := r.modules[dir]; dir != "" && !tried && len(r.modules) < maxSubmodules {
			r.modules[dir], _ = r.open(dir, plainPath(r.workTree, at)) // it is then listed as unread
		}
		if module := r.modules[dir]; module != nil {
			return module
		}
	}
	return nil
}

// plainPath joins a path to a folder. It returns nothing unless the result exists, and no link leads to it.
func plainPath(dir, name string) string {
	local, err := filepath.Localize(name)
	if dir == "" || err != nil {
		return ""
	}
	top, topErr := filepath.EvalSymlinks(dir)
	found, foundErr := filepath.EvalSymlinks(filepath.Join(dir, local))
	if errors.Join(topErr, foundErr) != nil || found != filepath.Join(top, local) {
		return ""
	}
	return found
}
