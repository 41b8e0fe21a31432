package ecs

// Writer sends messages of type M to every [Reader] of that type.
type Writer[M any] struct {
	world   *World
	readers []*Reader[M]
	recent  [recentPerType]numbered[M] // a ring, for World.RecentMessages
	count   int
}

// NewWriter returns the world's writer for M.
func NewWriter[M any](w *World) *Writer[M] {
	return single(w, func() *Writer[M] {
		writer := &Writer[M]{world: w}
		w.channels = append(w.channels, writer)
		return writer
	})
}

// Send puts a message in each reader's inbox.
func (w *Writer[M]) Send(message M) {
	for _, r := range w.readers {
		r.inbox = append(r.inbox, message)
	}
	w.world.sent++
	w.recent[w.count%recentPerType] = numbered[M]{w.world.sent, message}
	w.count++
}

// Reader receives each message of type M exactly once, however many ticks pass between its reads.
// Its inbox grows until it is read.
type Reader[M any] struct{ inbox, spare []M }

// NewReader returns a reader of the messages sent from now on.
func NewReader[M any](w *World) *Reader[M] {
	r, writer := &Reader[M]{}, NewWriter[M](w)
	writer.readers = append(writer.readers, r)
	return r
}

// Read returns the messages that came since the last call, oldest first. The slice is good until the next call;
// messages sent meanwhile wait for that one.
func (r *Reader[M]) Read() []M {
	messages := r.inbox
	if len(messages) > 0 {
		r.inbox, r.spare = r.spare[:0], messages
	}
	return messages
}

// Last reads all waiting messages and returns the newest, for a system that acts once however many came.
func (r *Reader[M]) Last() (message M, ok bool) {
	messages := r.Read()
	if len(messages) == 0 {
		return message, false
	}
	return messages[len(messages)-1], true
}
