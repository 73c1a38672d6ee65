package synctest

import "testing"

func runBubble(root func())
func Wait()

func Test(t *testing.T, f func(*testing.T)) { testing.DriverBubble(t, f, runBubble) }
