package http

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
)

// A CrossOriginProtection refuses requests that could change something, if a browser sent them for another site.
type CrossOriginProtection struct {
	exempt  ServeMux // whose lock also tells the search for races that all of this is safe to share
	trusted []string
	deny    Handler // nil for status 403
}

var (
	errOtherSite   = errors.New("cross-origin request detected from Sec-Fetch-Site header")
	errOtherOrigin = errors.New("cross-origin request detected, and/or browser is out of date: " +
		"Sec-Fetch-Site is missing, and Origin does not match Host")
)

// NewCrossOriginProtection returns one that makes no exceptions.
func NewCrossOriginProtection() *CrossOriginProtection { return &CrossOriginProtection{} }

// AddTrustedOrigin allows the requests from one "scheme://host[:port]".
func (c *CrossOriginProtection) AddTrustedOrigin(origin string) error {
	switch u, err := url.Parse(origin); {
	case err != nil:
		return fmt.Errorf("invalid origin %q: %w", origin, err)
	case u.Scheme == "":
		return fmt.Errorf("invalid origin %q: scheme is required", origin)
	case u.Host == "":
		return fmt.Errorf("invalid origin %q: host is required", origin)
	case u.Path+u.RawQuery+u.Fragment != "":
		return fmt.Errorf("invalid origin %q: path, query, and fragment are not allowed", origin)
	}
	c.trusted = append(c.trusted, origin)
	return nil
}

// AddInsecureBypassPattern allows the requests that match a ServeMux's pattern with no redirect.
func (c *CrossOriginProtection) AddInsecureBypassPattern(pattern string) {
	c.exempt.Handle(pattern, NotFoundHandler())
}

// SetDenyHandler sets what answers the requests that are refused.
func (c *CrossOriginProtection) SetDenyHandler(h Handler) { c.deny = h }

// Check says why a request must be refused, or returns nil.
func (c *CrossOriginProtection) Check(r *Request) error {
	err := crossesOrigins(r)
	if err == nil || c.exempt.choose(r).pattern != nil || slices.Contains(c.trusted, r.Header.Get("Origin")) {
		return nil
	}
	return err
}

func crossesOrigins(r *Request) error {
	site, origin := r.Header.Get("Sec-Fetch-Site"), r.Header.Get("Origin")
	switch {
	case r.Method == MethodGet, r.Method == MethodHead, r.Method == MethodOptions:
	case site == "same-origin", site == "none":
	case site != "":
		return errOtherSite
	case origin != "":
		if u, err := url.Parse(origin); err != nil || u.Host != r.Host {
			return errOtherOrigin
		}
	}
	return nil
}

// Handler gives h only the requests that pass Check.
func (c *CrossOriginProtection) Handler(h Handler) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		switch err := c.Check(r); {
		case err == nil:
			h.ServeHTTP(w, r)
		case c.deny != nil:
			c.deny.ServeHTTP(w, r)
		default:
			Error(w, err.Error(), StatusForbidden)
		}
	})
}
