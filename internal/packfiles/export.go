package packfiles

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"carom/configs"
	"carom/internal/atomicfile"
	"carom/levels"
)

// ExportPath returns where [Export] writes a pack: in its folder, under the folder's name.
func ExportPath(dir string) string {
	name := dir
	if full, err := filepath.Abs(dir); err == nil {
		name = full
	}
	return filepath.Join(dir, filepath.Base(name)+levels.ZipExtension)
}

// Export writes a pack's levels and config as one zip. It writes nothing unless the zip would load.
func Export(dir string) error {
	if _, err := levels.ReadPack(dir); err != nil {
		return err
	}
	paths, err := levels.List(dir)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, path := range append(paths, configs.PhysicsFile.Path(dir), configs.RulesFile.Path(dir)) {
		if err := addFile(archive, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	if _, err := levels.ParseZip(ExportPath(dir), packed.Bytes()); err != nil {
		return fmt.Errorf("it would not load: %w", err)
	}
	return atomicfile.Write(ExportPath(dir), packed.Bytes())
}

func addFile(archive *zip.Writer, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: filepath.Base(path), Method: zip.Deflate, Modified: info.ModTime()})
	if err == nil {
		_, err = entry.Write(text)
	}
	return err
}
