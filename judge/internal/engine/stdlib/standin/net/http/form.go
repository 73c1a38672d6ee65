package http

import (
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/url"

	forms "github.com/judge/judge/judge/internal/engine/stdlib/pkg/mime/multipart"
)

// largestForm bounds a URL-encoded body, unless a MaxBytesReader does.
const largestForm = 10 << 20

// streamed is the MultipartForm of a request whose parts have gone to a MultipartReader.
var streamed multipart.Form

// usuallyHasBody reports whether a method's meaning depends on a body.
func usuallyHasBody(method string) bool {
	return method == MethodPost || method == MethodPut || method == MethodPatch
}

// ParseForm fills PostForm from the body, and Form from that and the query, unless they are set.
func (r *Request) ParseForm() error {
	var bodyErr, queryErr error
	if r.PostForm == nil && usuallyHasBody(r.Method) {
		r.PostForm, bodyErr = r.postedValues()
	}
	if r.PostForm == nil {
		r.PostForm = url.Values{}
	}
	if r.Form == nil {
		r.Form = url.Values{}
		addValues(r.Form, r.PostForm)
		if r.URL != nil {
			var query url.Values
			query, queryErr = url.ParseQuery(r.URL.RawQuery)
			addValues(r.Form, query)
		}
	}
	return cmp.Or(bodyErr, queryErr)
}

func addValues(to, from url.Values) {
	for key, values := range from {
		to[key] = append(to[key], values...)
	}
}

func (r *Request) postedValues() (url.Values, error) {
	if r.Body == nil {
		return nil, errors.New("missing form body")
	}
	mediaType, _, typeErr := mime.ParseMediaType(cmp.Or(r.Header.Get("Content-Type"), unknownType))
	if mediaType != "application/x-www-form-urlencoded" {
		return nil, typeErr
	}
	var source io.Reader = r.Body
	_, bounded := source.(*maxBytesReader)
	if !bounded {
		source = io.LimitReader(source, largestForm+1)
	}
	text, err := io.ReadAll(source)
	if err != nil {
		return nil, cmp.Or(typeErr, err)
	} else if !bounded && len(text) > largestForm {
		return nil, errors.New("http: POST too large")
	}
	values, err := url.ParseQuery(string(text))
	return values, cmp.Or(typeErr, err)
}

// ParseMultipartForm is ParseForm, and also fills MultipartForm. Files stay in memory, whatever their size.
func (r *Request) ParseMultipartForm(int64) error {
	if r.MultipartForm == &streamed {
		return errors.New("http: multipart handled by MultipartReader")
	}
	var formErr error
	if r.Form == nil {
		formErr = r.ParseForm()
	}
	if r.MultipartForm != nil {
		return nil
	}
	parts, err := r.parts(false)
	if err != nil {
		return err
	}
	if r.MultipartForm, err = parts.ReadForm(forms.InMemory); err != nil {
		return err
	}
	if r.PostForm == nil {
		r.PostForm = url.Values{}
	}
	addValues(r.Form, r.MultipartForm.Value)
	addValues(r.PostForm, r.MultipartForm.Value)
	return formErr
}

// MultipartReader returns the parts of the body, to be read instead of a form.
func (r *Request) MultipartReader() (*multipart.Reader, error) {
	switch r.MultipartForm {
	case nil:
		r.MultipartForm = &streamed
		return r.parts(true)
	case &streamed:
		return nil, errors.New("http: MultipartReader called twice")
	}
	return nil, errors.New("http: multipart handled by ParseMultipartForm")
}

func (r *Request) parts(mayBeMixed bool) (*multipart.Reader, error) {
	contentType := r.Header.Get("Content-Type")
	mediaType, parameters, err := mime.ParseMediaType(contentType)
	hasParts := err == nil && (mediaType == "multipart/form-data" || mayBeMixed && mediaType == "multipart/mixed")
	boundary, bounded := parameters["boundary"]
	switch {
	case contentType != "" && r.Body == nil:
		return nil, errors.New("missing form body")
	case !hasParts:
		return nil, ErrNotMultipart
	case !bounded:
		return nil, ErrMissingBoundary
	}
	return multipart.NewReader(r.Body, boundary), nil
}

// FormValue returns the first value of a key, in the body or the query.
func (r *Request) FormValue(key string) string {
	if r.Form == nil {
		_ = r.ParseMultipartForm(0) // what is bad has no values
	}
	return r.Form.Get(key)
}

// PostFormValue is FormValue without the query.
func (r *Request) PostFormValue(key string) string {
	if r.PostForm == nil {
		_ = r.ParseMultipartForm(0)
	}
	return r.PostForm.Get(key)
}

// FormFile opens the first file of a key.
func (r *Request) FormFile(key string) (multipart.File, *multipart.FileHeader, error) {
	if r.MultipartForm == nil || r.MultipartForm == &streamed {
		if err := r.ParseMultipartForm(0); err != nil {
			return nil, nil, err
		}
	}
	files := r.MultipartForm.File[key]
	if len(files) == 0 {
		return nil, nil, ErrMissingFile
	}
	file, err := forms.Open(files[0])
	return file, files[0], err
}
