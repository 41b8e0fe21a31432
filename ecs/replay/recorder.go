package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"carom/ecs/frame"
	"carom/ecs/game"
)

// Recorder is a game that records itself as it is played, writing once a second and at each pause.
// If writing fails the game goes on, and [Recorder.Err] says why the recording stopped.
type Recorder struct {
	*game.Game

	// shown is the latest frame, and events are those that no caller has been handed yet.
	shown  frame.Frame
	events []frame.Event

	// cause is that of the latest moment. It is pending while the game works on it, and stays so if that panics.
	cause   cause
	pending bool

	coder coder
	head  chunkHead
	body  []byte
	file  fileWriter
}

// Record starts a game that is recorded to w. The caller must close it, even after a panic.
func Record(w io.Writer, options game.Options) (*Recorder, error) {
	g, err := game.New(options)
	if err != nil {
		return nil, err
	}
	r := &Recorder{Game: g, file: fileWriter{out: w}}
	r.look()
	text, err := json.Marshal(newSetup(options, r.shown.CustomKinds))
	if err != nil {
		return nil, err
	}
	r.file.write(append([]byte(signature), formatVersion))
	r.file.writeChunk(chunkHead{Kind: setupChunk}, text)
	r.record(LevelStarted)
	r.flush()
	return r, nil
}

// Step plays one tick. Of the time that a pause lasts, nothing is recorded.
func (r *Recorder) Step(in frame.Input) {
	wasPaused := r.shown.Phase == frame.Paused
	r.cause, r.pending = cause{input: in.Rounded()}, true
	r.Game.Step(r.cause.input)
	r.look()
	if !wasPaused || in.Actions != 0 || len(r.shown.Events) > 0 {
		r.record(0)
	}
}

// Apply changes the game between ticks. A change that the game refuses is not recorded.
func (r *Recorder) Apply(change frame.Change) error {
	text, err := marshalChange(change)
	if err != nil {
		return err
	}
	r.cause, r.pending = cause{change: text}, true
	if err := r.Game.Apply(change); err != nil {
		r.pending = false
		return err
	}
	r.look()
	r.record(Changed)
	return nil
}

// Frame fills a frame with the latest moment, and the events since the last call.
func (r *Recorder) Frame(into *frame.Frame) {
	into.CopyFrom(&r.shown)
	into.Events, r.events = append(into.Events[:0], r.events...), r.events[:0]
}

// Err returns why the recording has stopped, or nil while it goes on.
func (r *Recorder) Err() error { return r.file.err }

// Close ends the recording, and does not close the writer. After a panic in the game it records what caused that.
func (r *Recorder) Close() error {
	if r.pending {
		r.shown.Events = r.shown.Events[:0]
		r.record(Crashed)
	}
	r.flush()
	r.file.writeChunk(chunkHead{Kind: endChunk, First: r.head.First}, nil)
	return r.Err()
}

func (r *Recorder) look() {
	r.Game.Frame(&r.shown)
	r.events, r.pending = append(r.events, r.shown.Events...), false
}

func (r *Recorder) record(marks Mark) {
	if r.Err() != nil {
		return
	}
	r.coder.cause(&r.cause)
	r.coder.frame(&r.shown)
	for _, event := range r.shown.Events {
		switch event.Kind {
		case frame.LevelStarted:
			marks |= LevelStarted
		case frame.LifeLost:
			marks |= LifeLost
		default:
		}
	}
	r.head.Marks |= marks
	if r.head.Moments++; r.head.Moments == chunkMoments || r.shown.Phase == frame.Paused {
		r.flush()
	}
}

func (r *Recorder) flush() {
	if r.head.Moments == 0 {
		return
	}
	if r.head.Kind = playChunk; !r.pending {
		r.head.Hash = r.Hash()
	}
	r.body = r.coder.columns.flush(r.body[:0])
	r.coder.bricks.before = board{}
	r.coder.bodies.forget()
	r.file.writeChunk(r.head, r.body)
	r.head = chunkHead{First: uint32(r.head.end())}
}

// fileWriter writes chunks until one fails, or would make a file that [Parse] refuses.
type fileWriter struct {
	out            io.Writer
	packer         packer
	size, unpacked int64
	err            error
}

var (
	errFull      = errors.New("the recording has reached its limit of size or length")
	errLargePack = fmt.Errorf("the pack is too large to record: its levels may take %d MiB", maxSetupSize>>20)
)

func (w *fileWriter) writeChunk(head chunkHead, body []byte) {
	data := w.packer.pack(head, body)
	w.unpacked += int64(len(body))
	if w.err == nil && (w.size+int64(len(data)) > MaxFileSize || !w.packer.head.withinLimits(w.unpacked)) {
		if w.err = errFull; head.Kind == setupChunk {
			w.err = errLargePack
		}
	}
	w.write(data)
}

func (w *fileWriter) write(data []byte) {
	if w.err == nil {
		_, w.err = w.out.Write(data)
		w.size += int64(len(data))
	}
}
