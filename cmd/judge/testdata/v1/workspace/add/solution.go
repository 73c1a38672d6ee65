package main

func main() {
	panic("not written yet") // Replace this line with your code.
}
