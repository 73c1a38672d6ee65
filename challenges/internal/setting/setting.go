// Package setting checks the numbers that a level gives to a game.
package setting

import "fmt"

// Within returns an error that names the key, unless value is from lo to hi.
func Within(key string, value, lo, hi int) error {
	if value < lo || value > hi {
		return fmt.Errorf("%s is %d, but must be from %d to %d", key, value, lo, hi)
	}
	return nil
}
