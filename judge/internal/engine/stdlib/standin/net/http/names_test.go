package http_test

import (
	"errors"
	"fmt"
	std "net/http"
	"reflect"
	"slices"
	"testing"

	"github.com/judge/judge/judge/internal/engine/stdlib/standin/net/http"
)

//nolint:staticcheck // a program can name the deprecated ones too
func TestErrorsAreGos(t *testing.T) {
	for _, pair := range [][2]error{
		{std.ErrAbortHandler, http.ErrAbortHandler},
		{std.ErrBodyNotAllowed, http.ErrBodyNotAllowed},
		{std.ErrBodyReadAfterClose, http.ErrBodyReadAfterClose},
		{std.ErrContentLength, http.ErrContentLength},
		{std.ErrHandlerTimeout, http.ErrHandlerTimeout},
		{std.ErrHeaderTooLong, http.ErrHeaderTooLong},
		{std.ErrHijacked, http.ErrHijacked},
		{std.ErrLineTooLong, http.ErrLineTooLong},
		{std.ErrMissingBoundary, http.ErrMissingBoundary},
		{std.ErrMissingContentLength, http.ErrMissingContentLength},
		{std.ErrMissingFile, http.ErrMissingFile},
		{std.ErrNoCookie, http.ErrNoCookie},
		{std.ErrNoLocation, http.ErrNoLocation},
		{std.ErrNotMultipart, http.ErrNotMultipart},
		{std.ErrNotSupported, http.ErrNotSupported},
		{std.ErrSchemeMismatch, http.ErrSchemeMismatch},
		{std.ErrServerClosed, http.ErrServerClosed},
		{std.ErrShortBody, http.ErrShortBody},
		{std.ErrSkipAltProtocol, http.ErrSkipAltProtocol},
		{std.ErrUnexpectedTrailer, http.ErrUnexpectedTrailer},
		{std.ErrUseLastResponse, http.ErrUseLastResponse},
		{std.ErrWriteAfterFlush, http.ErrWriteAfterFlush},
		{&std.MaxBytesError{Limit: 1}, &http.MaxBytesError{Limit: 1}},
	} {
		show := func(err error) string { return fmt.Sprintf("%T %[1]q %t", err, errors.Is(err, errors.ErrUnsupported)) }
		if want, got := show(pair[0]), show(pair[1]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTypesPrintAsGos(t *testing.T) {
	compareSeeds(t, 1, func(t *trial) {
		for _, name := range []string{"Cookie", "Request", "Response", "NoBody", "httptest.Recorder"} {
			t.note(fmt.Sprintf("%T %+[1]v", t.twin(name)))
		}
	})
}

func TestTypesHaveGosMethods(t *testing.T) {
	compareSeeds(t, 1, func(t *trial) {
		request := t.call("httptest.NewRequest", "GET", "/", nil)
		values := []any{request, get(request, "Header"), t.twin("NoBody"), t.twin("HandlerFunc"), t.build("Cookie", nil), t.build("Response", nil)}
		for _, v := range slices.Concat(values, []any{t.call("NewServeMux"), t.call("NewCrossOriginProtection"), t.call("httptest.NewRecorder")}) {
			for method := range reflect.TypeOf(v).Methods() {
				t.note(method.Name, method.Type.String())
			}
		}
	})
}

func TestStatusTextsAreGos(t *testing.T) {
	compareSeeds(t, 1, func(t *trial) {
		for code := -200; code < 1100; code++ {
			t.call("StatusText", code)
		}
	})
}
