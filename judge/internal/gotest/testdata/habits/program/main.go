package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"

	"example.com/twice"
)

func main() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		n, _ := strconv.Atoi(lines.Text())
		fmt.Println(twice.Of(n))
	}
}
