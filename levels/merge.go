package levels

import (
	"slices"
	"strings"

	"carom/levels/ron"
)

// merge changes as little of a file's value as it can. Was and now are what the table writes for the old and the new.
func merge(given, was, now *ron.Node) {
	given = given.Option()
	switch {
	case spelling(was) == spelling(now):
	case was.Kind != now.Kind || was.Text != now.Text || len(given.Items) == 0 || len(was.Items) == 0:
		overwrite(given, now)
	case now.Kind == ron.Struct && given.Kind == ron.Struct, now.Kind == ron.Map && given.Kind == ron.Map && keysAgree(given, was, now):
		mergeFields(given, was, now)
	case now.Kind == ron.List && isList(given) && len(given.Items) == len(was.Items) && (was.Items[0].Kind == ron.Struct || sameValue(given, was)):
		mergeEntries(given, was, now)
	case now.Kind == ron.Tuple && len(now.Items) == len(was.Items) && sameValue(given, was):
		for i := range now.Items {
			merge(given.Items[i], was.Items[i], now.Items[i])
		}
	default:
		overwrite(given, now)
	}
}

// overwrite leaves a value its key and its place in the text.
func overwrite(given, now *ron.Node) {
	given.Kind, given.Text, given.Literal, given.Items = now.Kind, now.Text, now.Literal, now.Items
}

func mergeFields(given, was, now *ron.Node) {
	given.Items = slices.DeleteFunc(given.Items, func(item *ron.Node) bool {
		return was.Field(item.Key.Text) != nil && now.Field(item.Key.Text) == nil
	})
	after := -1
	for _, item := range now.Items {
		switch old, before := given.Field(item.Key.Text), was.Field(item.Key.Text); {
		case old == nil:
			after++
			given.Items = slices.Insert(given.Items, after, item)
			continue
		case before == nil || old.Option() == nil: // the file spelt out the default, or left it to be worked out
			overwrite(old, item)
		default:
			merge(old, before, item)
		}
		after = max(after, slices.Index(given.Items, given.Field(item.Key.Text)))
	}
}

// keysAgree reports whether a file spells a map's keys as we do, and those that stay keep their order.
func keysAgree(given, was, now *ron.Node) bool {
	keys := func(of, alsoIn *ron.Node) (names []string) {
		for _, item := range of.Items {
			if alsoIn.Field(item.Key.Text) != nil {
				names = append(names, strings.ToLower(item.Key.Text))
			}
		}
		return names
	}
	return slices.Equal(keys(given, given), keys(was, was)) && slices.Equal(keys(was, now), keys(now, was))
}

// mergeEntries finds for each new entry the old one that it was: one that is the same, or else the most alike.
func mergeEntries(given, was, now *ron.Node) {
	unused := map[string][]int{}
	for i, item := range was.Items {
		unused[spelling(item)] = append(unused[spelling(item)], i)
	}
	entries, taken := make([]*ron.Node, len(now.Items)), make([]bool, len(was.Items))
	for n, item := range now.Items {
		if same := unused[spelling(item)]; len(same) > 0 {
			entries[n], taken[same[0]], unused[spelling(item)] = given.Items[same[0]], true, same[1:]
		}
	}
	parts := make([][]string, len(was.Items))
	for i, item := range was.Items {
		parts[i] = partsOf(item)
	}
	for n, item := range now.Items {
		if entries[n] != nil {
			continue
		}
		best, most, own := -1, 0, partsOf(item)
		for i := range was.Items {
			if taken[i] {
				continue
			}
			score := 2 * shared(own, parts[i])
			if i == n {
				score++
			}
			if score > most {
				best, most = i, score
			}
		}
		if entries[n] = item; best >= 0 {
			entries[n], taken[best] = given.Items[best], true
			merge(entries[n], was.Items[best], item)
		}
	}
	given.Items = entries
}

func partsOf(n *ron.Node) []string {
	parts := make([]string, len(n.Items))
	for i, item := range n.Items {
		if parts[i] = spelling(item); item.Key != nil {
			parts[i] = item.Key.Text + ":" + parts[i]
		}
	}
	return parts
}

func shared(a, b []string) (count int) {
	for _, part := range a {
		if slices.Contains(b, part) {
			count++
		}
	}
	return count
}

// spelling is the same for two values that the table wrote just if they are equal.
func spelling(n *ron.Node) string {
	if n == nil {
		return ""
	}
	return string((&ron.Document{Root: n}).Format())
}

// sameValue reports whether a file gives a value part for part as the table writes it.
func sameValue(given, written *ron.Node) bool {
	if x, numeric := given.Float(); numeric {
		y, numeric := written.Float()
		return numeric && x == y
	}
	return given.Text == written.Text && given.Kind == written.Kind && slices.EqualFunc(given.Items, written.Items, sameValue)
}
