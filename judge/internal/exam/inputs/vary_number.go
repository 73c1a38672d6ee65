package inputs

import (
	"math"
	"strconv"

	"github.com/judge/judge/judge/internal/value"
)

// magnitude returns a positive whole number, of any count of digits up to ten.
func (m *varier) magnitude() float64 {
	digits := 1 + min(m.IntN(10), m.IntN(12))
	return float64(1 + m.Int64N(int64(math.Pow10(digits))))
}

// notable returns a whole number at which code tends to change its ways.
func (m *varier) notable() float64 {
	primes := []float64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 53, 97, 101, 211, 1009}
	clue := float64(2 + m.IntN(11))
	if len(m.Numbers) > 0 {
		clue = pick(m.inventor, m.Numbers)
	}
	nudge := float64(m.nudge())
	switch m.IntN(10) {
	case 0:
		return math.Pow10(m.IntN(13)) + nudge
	case 1:
		return math.Exp2(float64(m.IntN(41))) + nudge
	case 2:
		p := pick(m.inventor, primes)
		return p * pick(m.inventor, []float64{1, p, p, p * p, pick(m.inventor, primes)})
	case 3, 4:
		return clue + nudge
	case 5:
		return clue*float64(m.IntN(30)) + nudge
	case 6:
		return float64(1+m.IntN(9))*math.Pow10(m.IntN(7)) + float64(m.IntN(2))*math.Pow10(m.IntN(4))
	case 7:
		return m.magnitude()
	}
	return float64(m.IntN(130))
}

// withDigit changes the digits of a whole number, or makes them a palindrome.
func (m *varier) withDigit(n int64) int64 {
	digits := []byte(strconv.FormatInt(max(n, -n), 10))
	at, digit := m.IntN(len(digits)), "00990123456789"[m.IntN(14)]
	switch m.IntN(8) {
	case 0:
		digits = append(digits, digit)
	case 1:
		for i := range len(digits) / 2 {
			digits[len(digits)-1-i] = digits[i]
		}
	case 2, 3:
		for ; at < len(digits); at++ {
			digits[at] = digit
		}
	default:
		digits[at] = digit
	}
	changed, _ := strconv.ParseInt(string(digits), 10, 64)
	if n < 0 {
		return -changed
	}
	return changed
}

func (n *number) vary(m *varier, v value.Value) value.Value {
	const tries = 4
	was := n.unitsOf(v)
	for range tries {
		if units := n.near(m, was) / n.grain * n.grain; units != was && n.has(units) {
			return n.value(units)
		}
	}
	return n.value(n.clamp(n.uniform(m.inventor) / n.grain * n.grain))
}

// near proposes a number in place of was. It may lie outside the range.
func (n *number) near(m *varier, was int64) int64 {
	units := func(f float64) int64 { return n.units(max(-1<<62/n.scale, min(f, 1<<62/n.scale))) }
	sign := pick(m.inventor, []int64{1, 1, 1, -1})
	sibling := func() int64 { return units(pick(m.inventor, append(m.numbers, 0))) }
	switch m.IntN(20) {
	case 0, 1:
		return was + n.grain*(2*m.Int64N(2)-1)
	case 2:
		return was + n.grain*(m.Int64N(33)-16)
	case 3:
		return -was
	case 4:
		return pick(m.inventor, []int64{was * 2, was / 2, was * 10, was / 10})
	case 5, 6:
		return m.withDigit(was/n.grain) * n.grain
	case 7, 8:
		return was + sign*units(m.gap()) + n.grain*m.nudge()
	case 9, 10:
		return sign*sibling() + n.grain*m.nudge()
	case 11:
		sum, minuend := sibling()+sibling(), sibling()
		return pick(m.inventor, []int64{sum, minuend - sibling(), sibling() * (2 + m.Int64N(3))})
	case 12:
		return was + sign*units(m.notable())
	case 13:
		return n.unitsOf(n.invent(m.inventor))
	case 14:
		return pick(m.inventor, []int64{n.lo, n.hi}) - sign*n.grain*m.Int64N(3)
	case 15:
		return sign * n.grain * m.Int64N(4)
	}
	return sign * units(m.notable())
}
