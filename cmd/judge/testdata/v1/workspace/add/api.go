// The judge has its own copy of this file, so changes to it have no effect.

package main
