package http

import (
	"net"
	"slices"
	"strings"
)

// withoutPort leaves a host as it is if it has no valid port.
func withoutPort(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		return name
	}
	return host
}

// hostField returns a host as it is sent: in ASCII, and with no IPv6 zone. An invalid one is sent as "".
func hostField(host string) (field string, valid bool) {
	if name := withoutPort(host); strings.ContainsFunc(name, isForeign) {
		labels := strings.Split(name, ".")
		for i, label := range labels {
			if strings.ContainsFunc(label, isForeign) {
				labels[i] = "xn--" + punycode(label)
			}
		}
		host = strings.TrimSuffix(strings.Replace(host, name, strings.Join(labels, "."), 1), ":")
	}
	if !isMadeOf(host, "!$%&'()*+,-.:;=[]_~") {
		return "", false
	}
	if end := strings.LastIndex(host, "]"); end > 0 && host[0] == '[' {
		if zone := strings.LastIndex(host[:end], "%"); zone >= 0 {
			host = host[:zone] + host[end:]
		}
	}
	return host, true
}

// The parameters of Punycode, from RFC 3492, section 5.
const (
	punyDigits            = "abcdefghijklmnopqrstuvwxyz0123456789"
	punyBase              = len(punyDigits)
	punyMin, punyMax      = 1, 26
	punySkew, punyDamp    = 38, 700
	punyBias, punyInitial = 72, 0x80
)

// punycode writes a label's ASCII, and then how far a decoder must go to insert each of the other letters.
func punycode(label string) string {
	text, letters := without(label, isForeign), []rune(label)
	placed := len(text)
	if placed > 0 {
		text += "-"
	}
	distance, bias, damping, next := 0, punyBias, punyDamp, rune(punyInitial)
	for placed < len(letters) {
		least := slices.Min(slices.DeleteFunc(slices.Clone(letters), func(c rune) bool { return c < next }))
		distance += int(least-next) * (placed + 1)
		for _, c := range letters {
			if c < least {
				distance++
			} else if c == least {
				text += punyNumber(distance, bias)
				placed++
				distance, bias, damping = 0, nextBias(distance/damping, placed), 2
			}
		}
		distance, next = distance+1, least+1
	}
	return text
}

func punyNumber(n, bias int) string {
	var digits []byte
	for place := punyBase; ; place += punyBase {
		threshold := min(max(place-bias, punyMin), punyMax)
		if n < threshold {
			return string(append(digits, punyDigits[n]))
		}
		digits = append(digits, punyDigits[threshold+(n-threshold)%(punyBase-threshold)])
		n = (n - threshold) / (punyBase - threshold)
	}
}

func nextBias(distance, placed int) (bias int) {
	const span = punyBase - punyMin
	for distance += distance / placed; distance > span*punyMax/2; distance /= span {
		bias += punyBase
	}
	return bias + (span+1)*distance/(distance+punySkew)
}
