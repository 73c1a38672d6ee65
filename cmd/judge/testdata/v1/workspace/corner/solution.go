package solution

func Play(view View) Action {
	panic("not written yet") // Replace this line with your code.
}
