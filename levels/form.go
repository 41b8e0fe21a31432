package levels

// Form describes a value of a level file, so that an editor can offer it. Loading and checking use the same table.
type Form struct {
	// Name is that of a field, a variant, or a part of a tuple.
	Name string
	Kind FormKind
	// Help says what a field means, and Default what holds where it is left out, unless it is Required.
	Help, Default string
	Required      bool
	// Unit, Least and Most are those of a number, ends included. Most is also the most entries of a list.
	Unit        string
	Least, Most float64
	// Choices are the texts that a choice may be.
	Choices []string
	// Example is a record, a variant or a tuple to start from, as a file spells it.
	Example string
	// Parts are a record's fields, a tuple's parts, the variants to choose from, or a list's one entry.
	Parts []Form
}

// FormKind is what sort of value a [Form] describes.
type FormKind uint8

// The kinds. A value of none of them has the zero kind, and can only be typed as the file spells it.
const (
	NumberForm FormKind = iota + 1
	WholeForm
	FlagForm
	TextForm
	ChoiceForm
	ColourForm
	BrickKindForm // an index of the brick table
	BodyNameForm  // the name of one of the level's bodies
	BrickNameForm // the name of a brick of one of them
	TupleForm
	ListForm
	RecordForm
	VariantForm // one of several records, each with its name before its bracket
)

// Schema describes a level file: a record with each field but gravity, the grid, its rewards and fire, the looks and the config.
func Schema() Form {
	level := Form{Name: rootName, Kind: RecordForm}
	for _, f := range fields {
		if f.form.Kind != 0 {
			level.Parts = append(level.Parts, f.form)
		}
	}
	return level
}

func (f Form) named(name string) Form {
	f.Name = name
	return f
}

// about gives a property its line of help, and says in a word or two what holds where it is left out.
func (p property[T]) about(help, otherwise string) property[T] {
	p.form.Help, p.form.Default = help, otherwise
	return p
}

// as marks what a codec's values stand for, where their type does not say.
func (c codec[V]) as(kind FormKind) codec[V] {
	c.form.Kind = kind
	return c
}

// variantsOf describes a choice of records. It passes over the empty name, which an enumeration's zero has.
func variantsOf(names []string, record func(index int) Form) Form {
	form := Form{Kind: VariantForm}
	for i, name := range names {
		if name != "" {
			form.Parts = append(form.Parts, record(i).named(name))
		}
	}
	return form
}
