package scene

// newTuningPanel returns nil: the panel saves to files that a browser lacks, and would add to the download.
func newTuningPanel(Inspectable) tuningPanel { return nil }
