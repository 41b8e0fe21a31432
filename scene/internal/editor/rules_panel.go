package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"carom/configs"
	"carom/internal/bodyedit"
	"carom/internal/masks"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

// layers are the config that a level's own keys lie among.
type layers struct {
	own, pack []configs.Override
	// under is what holds where the level sets nothing, and player is the player's config, whose pinned keys win.
	under, player configs.Config
	pinned        configs.Pinned
	masks         []masks.Mask
}

func valueIn(overrides []configs.Override, key configs.Key) string {
	if i := slices.IndexFunc(overrides, func(o configs.Override) bool { return o.Key == key.Name }); i >= 0 {
		return overrides[i].Value
	}
	return ""
}

// readPackConfig notes the keys of the folder's physics.toml and rules.toml. A test game reports their faults.
func (e *Editor) readPackConfig() {
	shared, _ := configs.ReadOverrides(e.dir())
	e.stale, e.shared = e.stale || !slices.Equal(shared, e.shared), shared
}

func (e *Editor) layers() layers {
	c := layers{own: e.Level().Config, pack: e.shared, under: configs.Default().Overridden(e.shared, "")}
	c.masks = masks.On(e.Level(), c.under.Overridden(c.own, ""))
	if e.workshop != nil {
		c.player, c.pinned = e.workshop.Config()
	}
	return c
}

func (e *Editor) drawRules(body *canvas.Rect) {
	c := e.layers()
	e.CutTop(body, 2)
	e.note(body, "This level's own values. A grey one comes from the pack or the defaults.", e.c.Palette.Muted)
	keys := slices.DeleteFunc(configs.Keys(), func(k configs.Key) bool { return k.File == configs.SettingsFile })
	for file := configs.File(""); len(keys) > 0; {
		if keys[0].File != file {
			file = keys[0].File
			e.caption(body, strings.ToUpper(string(file)))
		}
		table := keys[0].Name[:strings.LastIndexByte(keys[0].Name, '.')+1]
		end := slices.IndexFunc(keys, func(k configs.Key) bool { return !strings.HasPrefix(k.Name, table) })
		if end < 0 {
			end = len(keys)
		}
		e.drawTable(body, &c, table, keys[:end])
		keys = keys[end:]
	}
}

// drawTable draws a heading that folds. Folded, it still shows the keys that the level sets.
func (e *Editor) drawTable(body *canvas.Rect, c *layers, table string, keys []configs.Key) {
	p, head, open := &e.c.Palette, e.CutTop(body, 24), e.unfolded[table]
	ink, arrow := p.Text, icons[next]
	if e.spot(head, "Shows or hides all of its keys.", func() { e.commitPending(); e.unfolded[table] = !open }) {
		ink = p.Accent
	}
	if open {
		arrow = downIcon
	}
	e.drawIcon(e.CutLeft(&head, 14).Centre(), arrow, 0.6*e.u, p.Accent)
	e.Write(e.Pad(head, 3, 0), labelOf(strings.Split(table, ".")[1]), e.bold(13, ink))
	e.indented(body, func(inner *canvas.Rect) {
		for _, key := range keys {
			if open || valueIn(c.own, key) != "" || e.typing != nil && e.typing.id == key.Name {
				e.drawKey(inner, c, key, strings.TrimPrefix(key.Name, table))
			}
		}
	})
}

func (e *Editor) drawKey(body *canvas.Rect, c *layers, key configs.Key, name string) {
	p, own, under := &e.c.Palette, valueIn(c.own, key), key.Value(&c.under)
	set := func(l *levels.Level, text string) error { return bodyedit.SetKey(l, key, text) }
	help := fmt.Sprintf("%s  %s", key.Help, sentence(key.Valid()))
	r := e.Pad(e.CutTop(body, rowHeight), 0, 2)
	box, ink := e.CutRight(&r, 84), p.Muted
	if own != "" {
		ink = p.Text
		reset := e.CutRight(&r, 20)
		e.spot(reset, "Goes back to "+under+".", e.changeOrFail(func(l *levels.Level) error { return set(l, "") }))
		e.drawIcon(reset.Centre(), crossIcon, 0.6*e.u, p.Muted)
	}
	e.spot(r, help, nil)
	e.Write(r, labelOf(name), e.text(12.5, ink))
	if key.Numeric() {
		e.drawBox(box, setting{
			id: key.Name, help: help, blank: under, lines: 1, value: own, set: set,
			span: &span{key.Min, key.Max, key.Whole()},
		})
	} else {
		on := key.Value(new(c.under.Overridden(c.own, ""))) == "true"
		e.toggle(box, on, false, help, e.changeOrFail(func(l *levels.Level) error { return set(l, strconv.FormatBool(!on)) }))
	}
	if own == "" {
		return
	}
	if shared := valueIn(c.pack, key); shared != "" {
		e.note(body, "Overrides the pack's "+shared+".", p.Muted)
	}
	if c.pinned.Has(key.Name) {
		e.note(body, fmt.Sprintf("Your own config sets %s to %s, which wins in your games.", key.Name, key.Value(&c.player)), p.Warning)
	}
	for _, mask := range c.masks {
		if mask.Key == key.Name {
			e.note(body, strings.TrimSuffix(mask.Message, ".")+".", p.Warning)
		}
	}
}
