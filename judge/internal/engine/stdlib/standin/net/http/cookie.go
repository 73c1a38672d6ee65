package http

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Cookie is one of RFC 6265, with the attributes of a Set-Cookie field.
type Cookie struct {
	Name        string
	Value       string
	Quoted      bool
	Path        string
	Domain      string
	Expires     time.Time
	RawExpires  string
	MaxAge      int // 0 for none, and negative for "Max-Age=0"
	Secure      bool
	HttpOnly    bool //nolint:revive // Go's spelling
	SameSite    SameSite
	Partitioned bool
	Raw         string
	Unparsed    []string
}

// SameSite says whether a cookie goes with requests from other sites.
type SameSite int

const (
	sameSiteDefault SameSite = 1 + iota
	sameSiteLax
	sameSiteStrict
	sameSiteNone
)

var sameSiteNames = [...]string{sameSiteLax: "Lax", sameSiteStrict: "Strict", sameSiteNone: "None"}

// firstCookieYear is the earliest that RFC 6265 lets a date have.
const firstCookieYear = 1601

// SetCookie adds a cookie to an answer, unless its name is invalid.
func SetCookie(w ResponseWriter, cookie *Cookie) {
	if line := cookie.String(); line != "" {
		w.Header().Add("Set-Cookie", line)
	}
}

// String returns the value of a Set-Cookie field, without whatever is invalid.
func (c *Cookie) String() string {
	if c == nil || !isToken(c.Name) {
		return ""
	}
	line := c.Name + "=" + c.sentValue()
	add := func(wanted bool, attribute string) {
		if wanted {
			line += "; " + attribute
		}
	}
	add(c.Path != "", "Path="+without(c.Path, notInPath))
	add(isCookieDomain(c.Domain), "Domain="+strings.TrimPrefix(c.Domain, "."))
	add(c.Expires.Year() >= firstCookieYear, "Expires="+c.Expires.UTC().Format(TimeFormat))
	add(c.MaxAge != 0, "Max-Age="+strconv.Itoa(max(c.MaxAge, 0)))
	add(c.HttpOnly, "HttpOnly")
	add(c.Secure, "Secure")
	if sameSiteLax <= c.SameSite && c.SameSite <= sameSiteNone {
		add(true, "SameSite="+sameSiteNames[c.SameSite])
	}
	add(c.Partitioned, "Partitioned")
	return line
}

func (c *Cookie) sentValue() string {
	value := without(c.Value, notInValue)
	if c.Quoted || strings.ContainsAny(value, " ,") {
		return `"` + value + `"`
	}
	return value
}

// Valid names the first thing that is wrong with a cookie.
func (c *Cookie) Valid() error {
	if c == nil {
		return errors.New("http: nil Cookie")
	}
	switch inValue, inPath := strings.IndexFunc(c.Value, notInValue), strings.IndexFunc(c.Path, notInPath); {
	case !isToken(c.Name):
		return errors.New("http: invalid Cookie.Name")
	case !c.Expires.IsZero() && c.Expires.Year() < firstCookieYear:
		return errors.New("http: invalid Cookie.Expires")
	case inValue >= 0:
		return fmt.Errorf("http: invalid byte %q in Cookie.Value", c.Value[inValue])
	case inPath >= 0:
		return fmt.Errorf("http: invalid byte %q in Cookie.Path", c.Path[inPath])
	case c.Domain != "" && !isCookieDomain(c.Domain):
		return errors.New("http: invalid Cookie.Domain")
	case c.Partitioned && !c.Secure:
		return errors.New("http: partitioned cookies must be set with Secure")
	}
	return nil
}

func isUnprintable(c rune) bool { return isControl(c) || isForeign(c) }
func notInPath(c rune) bool     { return isUnprintable(c) || c == ';' }
func notInValue(c rune) bool    { return notInPath(c) || c == '"' || c == '\\' }

func without(s string, unwanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(s, unwanted), "")
}

// isCookieDomain accepts an IPv4 address, and a name that may have a dot at either end.
func isCookieDomain(domain string) bool {
	if address, err := netip.ParseAddr(domain); err == nil {
		return address.Is4()
	}
	labels := strings.Split(strings.TrimSuffix(strings.TrimPrefix(domain, "."), "."), ".")
	return len(domain) <= 255 && strings.ContainsFunc(domain, isLetter) && !slices.ContainsFunc(labels, func(label string) bool {
		return label == "" || len(label) > 63 || !isMadeOf(label, "-") || strings.Trim(label, "-") != label
	})
}
