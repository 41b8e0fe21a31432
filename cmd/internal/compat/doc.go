// Package compat holds the tests of what the releases promised: their recordings verify, and their saves and configs
// open whole. Each wrote its own folder of testdata, by way of .make/pin-release, so none of it is ever edited.
package compat
