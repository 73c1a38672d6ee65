package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"io/ioutil"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

func show(label string, results ...any) { fmt.Println(label, results) }

func kinds(err error) {
	var pathErr *fs.PathError
	fmt.Printf("%v | %T %T", err, err, errors.Unwrap(err))
	fmt.Println("", errors.Is(err, fs.ErrNotExist), errors.Is(err, os.ErrExist), errors.Is(err, fs.ErrClosed),
		os.IsNotExist(err), os.IsExist(err), os.IsPermission(err), os.IsTimeout(err), errors.As(err, &pathErr))
}

func second[T any](_ T, err error) error { return err }

func contents(name string) {
	data, err := os.ReadFile(name)
	fmt.Printf("%s: %q %v\n", name, data, err)
}

func failures() {
	os.WriteFile("a.txt", []byte("hello"), 0o644)
	os.MkdirAll("d/e/f", 0o755)
	os.Symlink("loop", "loop")
	for _, name := range []string{"", "missing", "missing/x", "a.txt/x", "a.txt/", "d", "d/", "d/.", "d/e/..", "loop", "a\x00", strings.Repeat("n", 256)} {
		kinds(second(os.ReadFile(name)))
		kinds(second(os.ReadDir(name)))
		kinds(second(os.Stat(name)))
		kinds(second(os.Readlink(name)))
		kinds(os.Truncate(name, 5))
		if name != "missing" {
			kinds(second(os.OpenFile(name, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644)))
			kinds(os.WriteFile(name, nil, 0o644))
			kinds(os.Mkdir(name, 0o755))
		}
		if name != "loop" {
			kinds(os.Remove(name))
		}
	}
	for _, name := range []string{"", "a.txt", "a.txt/x/y", "d//e/", "./g/../h"} {
		kinds(os.MkdirAll(name, 0o755))
	}
	for _, pair := range [][2]string{{"missing", "x"}, {"a.txt", "d"}, {"d", "a.txt"}, {"d", "d/e/in"}, {"a.txt", "no/x"}, {"a.txt", "a.txt"}, {"g", "h"}, {"g", "g2"}} {
		kinds(os.Rename(pair[0], pair[1]))
	}
	kinds(os.Symlink("x", "a.txt"))
	kinds(os.Chdir("a.txt"))
	kinds(os.Chmod("missing", 0))
	kinds(os.RemoveAll("."))
	kinds(os.RemoveAll("missing"))
	kinds(second(os.CreateTemp("", "a/b")))
	kinds(second(os.MkdirTemp("missing", "")))
	kinds(fmt.Errorf("wrapped: %w", second(os.Open("missing"))))
	kinds(os.Setenv("", "x"))
	os.Remove("loop")
}

func handles() {
	f, _ := os.Create("f.txt")
	buffer := make([]byte, 4)
	fmt.Fprint(f, "0123456789")
	show("end", second(f.Read(buffer)), second(f.Read(nil)))
	show("seek", second(f.Seek(-20, io.SeekEnd)), second(f.Seek(2, io.SeekStart)), second(f.Read(buffer)), string(buffer))
	show("at", second(f.ReadAt(buffer, 8)), second(f.ReadAt(buffer, -1)), second(f.ReadAt(buffer, 80)), second(f.WriteAt([]byte("x"), 12)))
	contents("f.txt")
	show("truncate", f.Truncate(2), f.Truncate(-1), second(f.WriteString("gap")), f.Sync())
	contents("f.txt")
	info, _ := f.Stat()
	other, _ := os.Stat("./f.txt")
	show("stat", info.Name(), info.Size(), info.IsDir(), info.Mode()&0o700, os.SameFile(info, other), time.Since(info.ModTime()) < time.Minute)
	os.Remove("f.txt")
	f.Seek(0, 0)
	show("removed", second(io.Copy(os.Stdout, io.LimitReader(f, 2))), second(f.ReadDir(0)), f.Close())
	for _, err := range []error{f.Close(), second(f.Read(buffer)), second(f.Write(buffer)), second(f.Seek(0, 0)), second(f.Stat()), f.Sync(), f.Truncate(0)} {
		kinds(err)
	}
	f = nil
	show("nil", f.Close(), second(f.Read(buffer)), second(f.Stat()))

	f, _ = os.Open("a.txt")
	show("read only", second(f.Write(buffer)), f.Truncate(0), f.Name())
	f, _ = os.OpenFile("a.txt", os.O_APPEND|os.O_WRONLY, 0)
	f.Seek(0, 0)
	show("append", second(f.WriteString("!")), second(f.Read(buffer)), second(f.WriteAt(buffer, 0)))
	contents("a.txt")
	stamp := time.Date(2001, 2, 3, 4, 5, 6, 0, time.UTC)
	show("change", os.Chmod("a.txt", 0o640), os.Chtimes("a.txt", stamp, stamp))
	info, _ = os.Stat("a.txt")
	show("changed", info.Mode(), info.ModTime().UTC())

	temp, _ := ioutil.TempFile(".", "x*y*.txt")
	matched, _ := filepath.Match("./x\\*y[0-9]*.txt", temp.Name())
	show("temp", matched, os.Remove(temp.Name()))
}

func trees() {
	for _, name := range []string{"t/b/2.go", "t/b/1.txt", "t/a.go", "t/skip/x.go", "t/z.go"} {
		os.MkdirAll(filepath.Dir(name), 0o755)
		ioutil.WriteFile(name, []byte(name), 0o644)
	}
	os.Symlink("b", "t/link")
	for _, root := range []string{"t", "./t/", "t/link", "t/link/", "t/a.go", "none"} {
		show("walk", filepath.Walk(root, func(name string, info fs.FileInfo, err error) error {
			if err != nil {
				return err
			}
			if fmt.Print(name, ":", info.Mode().Type(), " "); info.Name() == "skip" {
				return filepath.SkipDir
			}
			return nil
		}))
		show("walkdir", filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			if fmt.Print(name, " ", entry, " ", err, "; "); strings.HasSuffix(name, "x.go") {
				return fs.SkipAll
			}
			return nil
		}))
	}
	for _, pattern := range []string{"t/*.go", "t/*/*.go", "./t/?", "t/a.go", "t/none", "t/[", "/de[v]", "/de[v]/nul?", "/dev/nul?"} {
		matches, err := filepath.Glob(pattern)
		show(pattern, matches, err)
	}
	for _, name := range []string{"t/link/1.txt", "t/link/../a.go", "t/none/x", ""} {
		resolved, err := filepath.EvalSymlinks(name)
		show(name, resolved, err)
	}
	dir := os.DirFS("t")
	show("dirfs", fstest.TestFS(dir, "a.go", "b/1.txt"), second(dir.Open("../a.txt")), second(dir.Open("none")), second(fs.ReadDir(dir, "a.go")))
	show("copy", os.CopyFS("u", dir), os.CopyFS("u", dir), os.RemoveAll("t"))
	contents("u/link/2.go")
	infos, _ := ioutil.ReadDir("u")
	for _, info := range infos {
		fmt.Print(info.Name(), " ")
	}
	here, _ := os.Getwd()
	os.Chdir("u/b")
	abs, _ := filepath.Abs("../a.go")
	show("abs", strings.TrimPrefix(abs, here), os.Chdir(here))

	paths := []string{"", ".", "/", "a", "a/b", "/a/b", "/a/c/", "..", "../a", "a/../..", `a\b`, "c:/x"}
	for _, a := range paths {
		local, err := filepath.Localize(a)
		show(a, filepath.IsLocal(a), local, err, filepath.Dir(a), filepath.Base(a), filepath.SplitList(a), filepath.VolumeName(a))
		for _, b := range paths {
			rel, err := filepath.Rel(a, b)
			show("", rel, err, filepath.Join(a, b))
		}
	}
}

// A counting is a file system of the program's own.
type counting struct {
	fs.FS
	opened *[]string
}

type upper struct{ fs.File }

func (u upper) Read(b []byte) (int, error) {
	n, err := u.File.Read(b)
	copy(b, bytes.ToUpper(b[:n]))
	return n, err
}

var errBroken = errors.New("broken")

func (c counting) Open(name string) (fs.File, error) {
	*c.opened = append(*c.opened, name)
	if name == "bad" {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errBroken}
	}
	f, err := c.FS.Open(name)
	if strings.HasSuffix(name, ".md") {
		return upper{f}, err
	}
	return f, err
}

func ownFS() {
	files := counting{fstest.MapFS{"a.md": {Data: []byte("one")}, "b/c.txt": {Data: []byte("two"), Mode: 0o600}}, new([]string)}
	fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		data, err := fs.ReadFile(files, name)
		info, _ := entry.Info()
		show(name, string(data), err, info.Mode(), info.Sys())
		return nil
	})
	sub, _ := fs.Sub(files, "b")
	matches, _ := fs.Glob(sub, "*.txt")
	show("own", matches, errors.Is(second(fs.Stat(files, "bad")), errBroken), *files.opened)
}

func capture(f func()) string {
	saved := os.Stdout
	r, w, _ := os.Pipe()
	os.Stdout = w
	done := make(chan string)
	go func() {
		var all bytes.Buffer
		io.Copy(&all, r)
		done <- all.String()
	}()
	f()
	w.Close()
	os.Stdout = saved
	return <-done
}

func streams() {
	show("captured", capture(func() { fmt.Println("inside"); fmt.Printf("%d", 1); os.Stdout.WriteString("!") }))
	show("long", len(capture(func() { fmt.Print(strings.Repeat("x", 300_000)) })))

	r, w, _ := os.Pipe()
	w.WriteString("12 abc\nrest\n")
	w.Close()
	os.Stdin = r
	var n int
	var word string
	fmt.Scanln(&n, &word)
	line, err := bufio.NewReader(os.Stdin).ReadString('\n')
	show("scanned", n, word, line, err, second(fmt.Scan(&n)), second(r.Seek(0, 0)), r.Name(), w.Name())

	r, w, _ = os.Pipe()
	go func() { time.Sleep(time.Millisecond); r.Close() }()
	kinds(second(r.Read(make([]byte, 1))))
	kinds(second(w.WriteString("x")))

	show("log", log.Writer() == os.Stderr)
	saved := os.Stdout
	os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	fmt.Println("lost")
	os.Stdout = nil
	_, err = fmt.Println("lost")
	os.Stdout = saved
	show("no output", err)
}

func environment() {
	os.Clearenv()
	os.Setenv("B", "1")
	os.Setenv("A", "")
	os.Setenv("B", "2")
	_, set := os.LookupEnv("A")
	show("env", os.Environ(), set, os.ExpandEnv("$B-${A}-$C"), os.Unsetenv("B"), os.Getenv("B"), os.TempDir())
}

func main() {
	dir, _ := os.MkdirTemp("", "compare")
	defer os.RemoveAll(dir)
	os.Chdir(dir)
	failures()
	handles()
	trees()
	ownFS()
	streams()
	environment()
}
