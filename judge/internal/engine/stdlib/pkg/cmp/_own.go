package cmp

type Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~string
}

func Less[T Ordered](x, y T) bool { return Compare(x, y) < 0 }

// Compare puts NaN, the one value that differs from itself, before all others.
func Compare[T Ordered](x, y T) int {
	switch {
	case x < y:
		return -1
	case x > y:
		return 1
	case x == y:
		return 0
	case x == x:
		return 1
	case y == y:
		return -1
	}
	return 0
}

func Or[T comparable](vals ...T) (first T) {
	for i := range vals {
		if vals[i] != first {
			return vals[i]
		}
	}
	return first
}
