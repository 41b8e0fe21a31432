package scene

import "carom/scene/internal/menu"

// The pages of a menu. Each works by mouse, keyboard or gamepad alone, and all but those over a game have a way back.
type (
	// Page is a pointer to any of the types below that end in Page.
	Page = menu.Page
	// TitlePage is the logo and the main menu, beside the game.
	TitlePage = menu.Title
	// DialogPage is a few buttons over the game.
	DialogPage = menu.Dialog
	// ResultPage says how a level went.
	ResultPage = menu.Result
	// InterludePage opens or closes a chapter.
	InterludePage = menu.Interlude
	// ListPage is a choice among any number of items.
	ListPage = menu.List
	// LevelsPage is a choice among pictures of levels.
	LevelsPage = menu.Levels
	// ScoresPage is tables of high scores.
	ScoresPage = menu.Scores
	// NamePage asks for the player's name.
	NamePage = menu.NameEntry
	// SettingsPage edits the window's settings.
	SettingsPage = menu.Settings
	// HelpPage explains the game.
	HelpPage = menu.Help

	// Item is a button on a page.
	Item = menu.Item
	// LevelCard is a level on a [LevelsPage].
	LevelCard = menu.Card
	// ScoreLine is a line on a [ScoresPage].
	ScoreLine = menu.Score
	// ResultLine is a line on a [ResultPage].
	ResultLine = menu.ResultLine
	// Medal is one of the three on a [ResultPage].
	Medal = menu.Medal
)
