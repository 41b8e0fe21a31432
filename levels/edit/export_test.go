package edit

var (
	NewHistory = newHistory
	TileAt     = tileAt
)
