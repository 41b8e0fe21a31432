// Package app is the loop of the windowed game, and which screen comes next.
//
// A screen is a small type that moves on with time: the title, play, the editor. Menu pages open over it.
package app
