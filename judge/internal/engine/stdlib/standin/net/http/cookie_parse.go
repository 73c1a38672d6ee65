package http

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

// mostCookies is how many one message may have. Of more, none is read.
const mostCookies = 3000

var errBlankCookie = errors.New("http: blank cookie")

// ParseCookie reads the value of a Cookie field, and refuses it if any part is invalid.
func ParseCookie(line string) ([]*Cookie, error) {
	if strings.Count(line, ";") >= mostCookies {
		return nil, errors.New("http: number of cookies exceeded limit")
	} else if trim(line) == "" {
		return nil, errBlankCookie
	}
	var cookies []*Cookie
	for pair := range strings.SplitSeq(line, ";") {
		cookie, err := newCookie(strings.Cut(trim(pair), "="))
		if err != nil {
			return nil, err
		}
		cookies = append(cookies, cookie)
	}
	return cookies, nil
}

func newCookie(name, value string, paired bool) (*Cookie, error) {
	quoted := len(value) >= 2 && value[0] == '"' && value[len(value)-1] == '"'
	if quoted {
		value = value[1 : len(value)-1]
	}
	switch {
	case !paired:
		return nil, errors.New("http: '=' not found in cookie")
	case !isToken(name):
		return nil, errors.New("http: invalid cookie name")
	case strings.ContainsFunc(value, notInValue):
		return nil, errors.New("http: invalid cookie value")
	}
	return &Cookie{Name: name, Value: value, Quoted: quoted}, nil
}

// ParseSetCookie reads the value of a Set-Cookie field.
func ParseSetCookie(line string) (*Cookie, error) {
	if trim(line) == "" {
		return nil, errBlankCookie
	}
	pair, attributes, _ := strings.Cut(line, ";")
	name, value, paired := strings.Cut(trim(pair), "=")
	cookie, err := newCookie(trim(name), value, paired)
	if err != nil {
		return nil, err
	}
	cookie.Raw = line
	for attribute := range items(";", attributes) {
		name, value, _ := strings.Cut(attribute, "=")
		if !strings.ContainsFunc(name, isUnprintable) && (strings.ContainsFunc(value, notInValue) || !cookie.set(lower(name), value)) {
			cookie.Unparsed = append(cookie.Unparsed, attribute)
		}
	}
	return cookie, nil
}

// set reports whether it understood an attribute.
func (c *Cookie) set(name, value string) bool {
	switch name {
	case "path":
		c.Path = value
	case "domain":
		c.Domain = value
	case "secure":
		c.Secure = true
	case "httponly":
		c.HttpOnly = true
	case "partitioned":
		c.Partitioned = true
	case "samesite":
		c.SameSite = sameSiteDefault
		for mode := sameSiteLax; mode <= sameSiteNone; mode++ {
			if strings.EqualFold(value, sameSiteNames[mode]) {
				c.SameSite = mode
			}
		}
	case "expires":
		date, err := parseTimeAs(value, time.RFC1123, "Mon, 02-Jan-2006 15:04:05 MST")
		c.Expires, c.RawExpires = date.UTC(), value
		return err == nil
	case "max-age":
		seconds, err := strconv.Atoi(value)
		if err != nil || seconds > 0 && value[0] == '0' {
			return false
		}
		if c.MaxAge = seconds; seconds <= 0 {
			c.MaxAge = -1
		}
	default:
		return false
	}
	return true
}

// Cookies returns the valid cookies of a request.
func (r *Request) Cookies() []*Cookie { return r.cookiesIf(func(string) bool { return true }) }

// CookiesNamed returns those with one name.
func (r *Request) CookiesNamed(name string) []*Cookie {
	return r.cookiesIf(func(found string) bool { return found == name })
}

// Cookie returns the first with a name, or ErrNoCookie.
func (r *Request) Cookie(name string) (*Cookie, error) {
	if cookies := r.CookiesNamed(name); len(cookies) > 0 {
		return cookies[0], nil
	}
	return nil, ErrNoCookie
}

func (r *Request) cookiesIf(wanted func(name string) bool) []*Cookie {
	cookies, line := []*Cookie{}, strings.Join(r.Header["Cookie"], ";")
	if strings.Count(line, ";") >= mostCookies {
		return cookies
	}
	for pair := range items(";", line) {
		name, value, _ := strings.Cut(pair, "=")
		if cookie, err := newCookie(trim(name), value, true); err == nil && wanted(cookie.Name) {
			cookies = append(cookies, cookie)
		}
	}
	return cookies
}

// AddCookie adds a name and a value to the request's one Cookie field.
func (r *Request) AddCookie(c *Cookie) {
	line := strings.NewReplacer("\r", "-", "\n", "-").Replace(c.Name) + "=" + c.sentValue()
	if earlier := r.Header.Get("Cookie"); earlier != "" {
		line = earlier + "; " + line
	}
	r.Header.Set("Cookie", line)
}

// Cookies returns the valid cookies that a response sets.
func (r *Response) Cookies() []*Cookie {
	cookies, lines := []*Cookie{}, r.Header["Set-Cookie"]
	if len(lines) > mostCookies {
		return cookies
	}
	for _, line := range lines {
		if cookie, err := ParseSetCookie(line); err == nil {
			cookies = append(cookies, cookie)
		}
	}
	return cookies
}
