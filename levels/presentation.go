package levels

import (
	"slices"
	"strings"

	"carom/levels/ron"
)

// maxTint is generous: a tint multiplies, so it may exceed 1.
const maxTint = 100

// colourSpace is the name round a tint's parts.
const colourSpace = "Srgba"

var (
	profileFields      = []string{"ground_profile", "background_profile", "sidewall_profile"}
	presentationFields = slices.Concat([]string{"level_number"}, profileFields, []string{"tint", "notes"})
	tintFields         = []string{"red", "green", "blue", "alpha"}
)

// profiles lists the profiles in the order of profileFields.
func (p *Presentation) profiles() []*string { return []*string{&p.Ground, &p.Background, &p.Sidewall} }

func readPresentation(d *decoder, n *ron.Node, l *Level) {
	if !isStruct(n) {
		d.expected(n, "presentation", `named fields, such as Some((ground_profile: Some("ground/claret")))`)
		return
	}
	d.fieldNames(n, presentationFields)
	for i, name := range profileFields {
		if value := n.Field(name).Option(); value != nil {
			*l.Presentation.profiles()[i] = tidyLine(d.text(value, name))
		}
	}
	if tint := n.Field("tint").Option(); tint != nil {
		l.Presentation.Tint = readTint(d, tint)
	}
}

// readTint takes (red: 1, green: 1, blue: 1, alpha: 1), bare or inside Srgba(...), or the numbers alone.
func readTint(d *decoder, n *ron.Node) [4]float64 {
	if n.Kind == ron.Tuple && len(n.Items) == 1 {
		n = n.Items[0]
	}
	tint := [4]float64{1, 1, 1, 1}
	switch {
	case n.Kind == ron.Struct:
		d.fieldNames(n, tintFields)
		for i, name := range tintFields {
			if part := n.Field(name); part != nil {
				tint[i] = d.number(part, name, upTo(maxTint))
			}
		}
	case isList(n) && (len(n.Items) == 3 || len(n.Items) == 4):
		for i, part := range n.Items {
			tint[i] = d.number(part, tintFields[i], upTo(maxTint))
		}
	default:
		d.expected(n, "tint", "a colour, such as Some(Srgba((red: 1.0, green: 0.5, blue: 0.5, alpha: 1.0)))")
	}
	return tint
}

func writePresentation(l *Level) *ron.Node {
	if l.Presentation == (Presentation{}) {
		return nil
	}
	n := ron.NewGroup(ron.Struct)
	updatePresentation(n, l)
	return n
}

// updatePresentation changes what differs, and leaves notes and unknown fields alone.
func updatePresentation(n *ron.Node, l *Level) {
	var was Level
	readPresentation(&decoder{}, n, &was)
	n.Kind = ron.Struct
	if n.Field("level_number") == nil { // brkrs requires it
		setField(n, presentationFields, "level_number", ron.NewInt(l.Number))
	}
	for i, name := range profileFields {
		if profile := *l.Presentation.profiles()[i]; profile != *was.Presentation.profiles()[i] {
			setField(n, presentationFields, name, writeProfile(profile))
		}
	}
	if tint := l.Presentation.Tint; tint != was.Presentation.Tint || tint != [4]float64{} && !isColour(n.Field("tint").Option()) {
		setField(n, presentationFields, "tint", writeTint(l.Presentation.Tint))
	}
	for _, name := range presentationFields {
		conform(n.Field(name), name, name != "level_number")
	}
}

func writeProfile(profile string) *ron.Node {
	if profile == "" {
		return nil
	}
	return ron.NewString(profile)
}

func writeTint(tint [4]float64) *ron.Node {
	if tint == [4]float64{} {
		return nil
	}
	n := ron.NewGroup(ron.Struct)
	for i, name := range tintFields {
		n.Items = append(n.Items, ron.NewFloat(tint[i]).Named(name))
	}
	return &ron.Node{Kind: ron.Tuple, Text: colourSpace, Items: []*ron.Node{n}}
}

// isColour reports whether a tint is spelt as brkrs needs: all four parts by name, inside the name of a colour space.
func isColour(n *ron.Node) bool {
	named := n.Kind == ron.Tuple && len(n.Items) == 1 && n.Text != "" && (n.Text == colourSpace || !strings.EqualFold(n.Text, colourSpace))
	return named && !slices.ContainsFunc(tintFields, func(name string) bool {
		part := n.Items[0].Field(name)
		return part == nil || part.Key.Text != name
	})
}
