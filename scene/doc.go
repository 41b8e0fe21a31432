// Package scene is the game as a person meets it: a [Window] that turns devices into Input, and Frames into pixels
// and sound, with menus over them. It never sees the world.
//
// It serves Carom's own commands, and exports only what they need. To build a game or a tool of your own, start from
// package game, which needs no window.
//
// Once a frame, a program polls the window, runs the ticks that are due, and draws:
//
//	window.Poll(elapsed)
//	for due := ticks; due > 0; due-- {
//		game.Step(window.Input(due))
//		game.Frame(&now)
//		window.Observe(&now)
//	}
//	window.Draw(blend, true)
//
// The window needs cgo or a browser. With CGO_ENABLED=0 only the menu's pages are left.
package scene
