package edit

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"

	"carom/internal/packfiles"
	"carom/levels"
)

// recovery is the copy that a document answers for: one that it wrote, or found when it was opened.
type recovery struct {
	path string
	// text is what the copy held then. Once it holds anything else, it is another editor's.
	text []byte
	// revision and basis are those of the document that text was written from. A copy that was found has no basis.
	revision int
	basis    digest
}

// digest stands for the text of a level file.
type digest string

func digestOf(text []byte) digest { return digest(fmt.Sprintf("%x", sha256.Sum256(text))) }

// A copy ends with the digest of the text that its changes were made to.
const basisNote = "// Unsaved changes to the file whose SHA-256 is "

var basisLine = regexp.MustCompile(basisNote + `([0-9a-f]{64})\s*$`)

func readCopy(path string) []byte {
	text, _ := levels.ReadBytes(path, levels.MaxFileSize) // one that cannot be read is as good as lost
	return text
}

// findRecovery takes on the first copy that has work to offer.
func (d *Document) findRecovery() {
	paths := packfiles.RecoveryPaths(d.path)
	for _, path := range paths {
		d.recovery = recovery{path: path, text: readCopy(path)}
		if _, found := d.Recovered(); found {
			return
		}
	}
	d.recovery = recovery{path: paths[0], text: readCopy(paths[0])}
}

func (r *recovery) intact() bool { return r.text != nil && bytes.Equal(readCopy(r.path), r.text) }

// RecoveryPath returns where unsaved work is kept: a hidden level file beside the real one, which packs ignore.
func (d *Document) RecoveryPath() string { return d.recovery.path }

// KeepRecovery brings the recovery copy up to date, or removes it if nothing is unsaved. It writes only if the level has
// changed or the copy has been lost, and never over another editor's.
func (d *Document) KeepRecovery() error {
	if !d.Unsaved() {
		return d.DropRecovery()
	}
	next := recovery{path: d.recovery.path, revision: d.Revision(), basis: d.basis}
	switch intact := d.recovery.intact(); {
	case intact && d.recovery.revision == next.revision && d.recovery.basis == next.basis:
		return nil
	case !intact:
		paths := packfiles.RecoveryPaths(d.path)
		free := slices.IndexFunc(paths, func(path string) bool { _, err := os.Lstat(path); return err != nil })
		if free < 0 {
			return fmt.Errorf("there are %d of this level already", len(paths))
		}
		next.path = paths[free]
	}
	text, err := d.text(next.path, d.source)
	if err != nil {
		return err
	}
	next.text = fmt.Appendf(text, "%s%s\n", basisNote, d.basis)
	if err = write(next.path, next.text); err == nil {
		d.recovery = next
	}
	return err
}

// DropRecovery removes the recovery copy, if there is one.
func (d *Document) DropRecovery() error {
	if d.recovery.intact() {
		if err := os.Remove(d.recovery.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	d.recovery.text = nil
	return nil
}

// Recovered returns the work that an editor left unsaved when it died, if there is any that the file lacks.
func (d *Document) Recovered() (levels.Level, bool) {
	file, err := levels.ParseDraft(d.recovery.path, d.recovery.text)
	if err != nil || same(new(file.Level.Clone()), &d.saved) {
		return levels.Level{}, false
	}
	return file.Level, true
}

// Recover takes up what [Document.Recovered] offers, as a step that can be undone. If the file has been written since
// that work began, it counts as changed on disk.
func (d *Document) Recover() {
	level, found := d.Recovered()
	if !found {
		return
	}
	d.Do(func(l *levels.Level) { *l = level })
	if note := basisLine.FindSubmatch(d.recovery.text); note != nil {
		d.basis = digest(note[1])
	} else if newer(d.path, d.recovery.path) { // a copy without the note has only its date to go by
		d.basis = digestOf(nil)
	}
}

func newer(path, than string) bool {
	first, err := os.Stat(path)
	if err != nil {
		return false
	}
	second, err := os.Stat(than)
	return err != nil || first.ModTime().After(second.ModTime())
}
