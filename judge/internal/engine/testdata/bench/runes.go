package main

import (
	"fmt"
	"strings"
	"unicode"
)

func isPalindrome(s string) bool {
	var letters []rune
	for _, r := range strings.ToLower(s) {
		if unicode.IsLetter(r) {
			letters = append(letters, r)
		}
	}
	for i := 0; i < len(letters)/2; i++ {
		if letters[i] != letters[len(letters)-1-i] {
			return false
		}
	}
	return true
}

func reverse(s string) string {
	result := ""
	for _, r := range s {
		result = string(r) + result
	}
	return result
}

func main() {
	lines := []string{"Was it a car or a cat I saw?", "Hello, world", "Été", "Never odd or even", "Go is fun"}
	count := 0
	for i := 0; i < 2000; i++ {
		line := lines[i%len(lines)]
		if isPalindrome(line) {
			count += len(reverse(line))
		}
	}
	fmt.Println(count)
}
