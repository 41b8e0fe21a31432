package ecs

// command is a structural change: one that moves rows between tables, and so must wait for loops to end.
type command struct {
	verb    verb
	entity  Entity
	store   anyStore
	pending int // where the store keeps the value to add
}

type verb uint8

const (
	add verb = iota
	remove
	despawn
)

// submit carries out a command now, or as soon as no query or observer is running.
func (w *World) submit(c command) {
	w.commands = append(w.commands, c)
	w.hold()
	w.release()
}

func (w *World) hold() { w.busy++ }

func (w *World) release() {
	if w.busy == 1 && len(w.commands) > 0 {
		w.flush()
	}
	w.busy--
}

// flush carries out the commands in order. The world is still held, so those that observers submit join the queue.
func (w *World) flush() {
	for i := 0; i < len(w.commands); i++ {
		c := w.commands[i]
		if !w.Alive(c.entity) {
			continue
		}
		switch c.verb {
		case add:
			c.store.addNow(c.entity, c.pending)
		case remove:
			c.store.removeNow(c.entity)
		case despawn:
			w.despawnNow(c.entity)
		}
	}
	for _, c := range w.commands {
		if c.verb == add {
			c.store.dropPending()
		}
	}
	w.commands = w.commands[:0]
}
