package app

// offerPanel does nothing: the tuning panel saves to files that a browser lacks, and would add to the download.
func (*play) offerPanel() {}
