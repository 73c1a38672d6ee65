package solution

func Play(view View) Action {
	switch {
	case view.Bases[view.Y][view.X].Team != "" && view.X == 0:
		return Action{Do: "walk", Direction: "east"}
	case view.Bases[view.Y][view.X].Team != "":
		return Action{Do: "walk", Direction: "west"}
	case len(view.Hand) == 0:
		return Action{Do: "dig"}
	}
	return Action{Do: "deploy", Gems: view.Hand[:1]}
}
