//bind:lazy

package http

import (
	"context"
	"errors"
	"io"
)

var NoBody io.ReadCloser

// contextOf is nil for a request that has been given no context.
func contextOf(r *Request) any
func withContext(r *Request, ctx any) *Request
func clone(r *Request, ctx any) *Request

func (r *Request) WithContext(ctx context.Context) *Request { return withContext(r, ctx) }
func (r *Request) Clone(ctx context.Context) *Request       { return clone(r, ctx) }

func (r *Request) Context() context.Context {
	if ctx, given := contextOf(r).(context.Context); given {
		return ctx
	}
	return context.Background()
}

func NewRequestWithContext(ctx context.Context, method, url string, body io.Reader) (*Request, error) {
	if ctx == nil {
		return nil, errors.New("net/http: nil Context")
	}
	r, err := NewRequest(method, url, body)
	if err != nil {
		return nil, err
	}
	return r.WithContext(ctx), nil
}
