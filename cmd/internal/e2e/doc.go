// Package e2e has no code but its tests, which play the real binary on a virtual display with xdotool.
//
// They never sleep for a fixed time: each step waits for a line of the trace, or for the window's title,
// which names the page that is open.
package e2e
