package main

import (
	"fmt"
	"strings"
)

func countWords(text string) map[string]int {
	counts := make(map[string]int)
	for _, word := range strings.Fields(text) {
		word = strings.Trim(word, ".,")
		if len(word) > 2 {
			counts[word]++
		}
	}
	return counts
}

func main() {
	text := strings.Repeat("the cat sat on the mat, and the dog lay by the door. Then both went out to play. ", 5)
	total := 0
	for i := 0; i < 400; i++ {
		for word, n := range countWords(text) {
			total += n * len(word)
		}
	}
	fmt.Println(total)
}
