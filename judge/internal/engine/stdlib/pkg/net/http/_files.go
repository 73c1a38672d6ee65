package http

import (
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
)

type Dir string

func (d Dir) Open(name string) (File, error) {
	f, err := os.Open(path.Join(string(d), "."+path.Clean("/"+name)))
	if err != nil && strings.HasSuffix(err.Error(), "not a directory") {
		return nil, fs.ErrNotExist
	} else if err != nil {
		return nil, err
	}
	return f, nil
}

func FS(fsys fs.FS) FileSystem { return adaptedFS{fsys} }

type adaptedFS struct{ files fs.FS }

func (a adaptedFS) Open(name string) (File, error) {
	if name = strings.TrimPrefix(name, "/"); name == "" {
		name = "."
	}
	f, err := a.files.Open(name)
	if err != nil {
		return nil, err
	}
	return adaptedFile{f}, nil
}

type adaptedFile struct{ fs.File }

func (f adaptedFile) Seek(offset int64, whence int) (int64, error) {
	if seeker, ok := f.File.(io.Seeker); ok {
		return seeker.Seek(offset, whence)
	}
	return 0, errors.New("io.File missing Seek method")
}

func (f adaptedFile) Readdir(count int) (infos []fs.FileInfo, _ error) {
	dir, ok := f.File.(fs.ReadDirFile)
	if !ok {
		return nil, errors.New("io.File directory missing ReadDir method")
	}
	entries, err := dir.ReadDir(count)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			infos = append(infos, info)
		}
	}
	return infos, err
}

func FileServerFS(root fs.FS) Handler { return FileServer(FS(root)) }

func FileServer(root FileSystem) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		r.URL.Path = "/" + strings.TrimPrefix(r.URL.Path, "/")
		serveFrom(w, r, root, path.Clean(r.URL.Path), true)
	})
}

func ServeFileFS(w ResponseWriter, r *Request, fsys fs.FS, name string) {
	serveNamed(w, r, FS(fsys), name)
}

func ServeFile(w ResponseWriter, r *Request, name string) {
	dir, file := path.Split(name)
	serveNamed(w, r, Dir(dir), file)
}

func serveNamed(w ResponseWriter, r *Request, root FileSystem, name string) {
	if strings.Contains("/"+strings.ReplaceAll(r.URL.Path, `\`, "/")+"/", "/../") {
		Error(w, "invalid URL path", StatusBadRequest)
	} else {
		serveFrom(w, r, root, name, false)
	}
}

// serveFrom serves a file or a folder. If name is the URL's own, only a folder's may end in a slash.
func serveFrom(w ResponseWriter, r *Request, root FileSystem, name string, isURL bool) {
	if strings.HasSuffix(r.URL.Path, "/index.html") {
		moved(w, r, "./")
		return
	}
	f, info, err := openWithInfo(root, name)
	if err != nil {
		refuse(w, err)
		return
	}
	defer f.Close()
	switch slash := strings.HasSuffix(r.URL.Path, "/"); {
	case info.IsDir() && !slash:
		moved(w, r, path.Base(r.URL.Path)+"/")
	case !info.IsDir() && slash && isURL:
		moved(w, r, "../"+path.Base(r.URL.Path))
	case !info.IsDir():
		ServeContent(w, r, info.Name(), info.ModTime(), f)
	default:
		index, info, err := openWithInfo(root, path.Join(name, "index.html"))
		if err != nil {
			listFolder(w, f)
			return
		}
		defer index.Close()
		ServeContent(w, r, info.Name(), info.ModTime(), index)
	}
}

func openWithInfo(root FileSystem, name string) (File, fs.FileInfo, error) {
	f, err := root.Open(name)
	if err != nil {
		return nil, nil, err
	}
	info, err := f.Stat()
	if err != nil {
		f.Close()
	}
	return f, info, err
}

func refuse(w ResponseWriter, err error) {
	status := StatusInternalServerError
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		NotFound(w, nil)
		return
	} else if errors.Is(err, fs.ErrPermission) {
		status = StatusForbidden
	}
	Error(w, fmt.Sprint(status, " ", StatusText(status)), status)
}

func moved(w ResponseWriter, r *Request, to string) {
	w.Header().Set("Location", strings.TrimSuffix(to+"?"+r.URL.RawQuery, "?"))
	w.WriteHeader(StatusMovedPermanently)
}

func listFolder(w ResponseWriter, dir File) {
	infos, err := dir.Readdir(-1)
	if err != nil {
		Error(w, "Error reading directory", StatusInternalServerError)
		return
	}
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return strings.Compare(a.Name(), b.Name()) })
	page := "<!doctype html>\n<meta name=\"viewport\" content=\"width=device-width\">\n<pre>\n"
	for _, info := range infos {
		name := info.Name()
		if info.IsDir() {
			name += "/"
		}
		page += `<a href="` + (&url.URL{Path: name}).String() + `">` + html.EscapeString(name) + "</a>\n"
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	io.WriteString(w, page+"</pre>\n")
}
