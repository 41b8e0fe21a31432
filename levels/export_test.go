package levels

func (l *Level) Unreachable() []Cell { return l.unreachable() }
