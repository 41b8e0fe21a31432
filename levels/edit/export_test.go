package edit

var NewHistory = newHistory
