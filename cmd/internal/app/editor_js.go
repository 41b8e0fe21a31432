package app

// editOwnPack is never offered in a browser, whose download leaves the editor out.
func (*App) editOwnPack() {}
