// Package compat holds the tests of what the first release promised: its recordings verify, and its saves and configs
// open whole. That release wrote all of testdata, by way of .make/pin-release, so none of it is ever edited.
package compat
