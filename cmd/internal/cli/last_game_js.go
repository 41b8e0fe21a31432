package cli

import "errors"

func lastGame() (string, error) { return "", errors.New("this build keeps no games; name a recording") }
