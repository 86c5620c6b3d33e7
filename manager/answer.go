package manager

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/model/wire"
)

// answer is an outside program's, once read. The errors of this file are for that program's author.
type answer struct {
	wire.Answer
	data json.RawMessage // as it is stored
}

// shapes has an example of each field of an answer that is not a string.
var shapes = map[string]string{
	"offer": `["crafting", "magic"]`, "borrow": `["crafting"]`,
	"beliefs": `{"crafting": 0.4}`, "scores": `{"crafting": 0.4}`,
	"manipulate": `[{"point": "…", "kind": "hint"}]`, "move": `[{"thing": "…", "room": "…"}]`,
}

// readAnswer takes an answer in the form in which it is stored: compact, and without its id, which tells only how busy
// the program was. A replay then reads just what the run did.
func readAnswer(sent json.RawMessage) (*answer, error) {
	var fields map[string]json.RawMessage
	switch {
	case !utf8.Valid(sent):
		return nil, errors.New("it is not UTF-8; write it with json.dumps, which escapes every other character")
	case depthOf(sent) > wire.MaxDepth:
		return nil, fmt.Errorf("it nests lists and objects more than %d deep; keep its state flatter", wire.MaxDepth)
	case json.Unmarshal(sent, &fields) != nil || fields == nil:
		return nil, errors.New(`it is not a JSON object, such as {"id": 2, "offer": ["crafting"]}`)
	}
	delete(fields, "id")
	a := &answer{}
	a.data, _ = json.Marshal(fields) // they have just been read from JSON
	if err := readObject(a.data, &a.Answer); err != nil {
		return nil, err
	}
	switch {
	case len(a.State) > wire.MaxState:
		return nil, fmt.Errorf("its state has %d bytes, and the most is %d; keep sums in it, and not every turn",
			len(a.State), wire.MaxState)
	case len(a.Offer) > wire.MaxOffer:
		return nil, fmt.Errorf("its offer has %d entries, and the most is %d", len(a.Offer), wire.MaxOffer)
	case len(a.Beliefs) > wire.MaxBeliefs:
		return nil, fmt.Errorf("it has %d beliefs, and the most is %d", len(a.Beliefs), wire.MaxBeliefs)
	}
	dropNulls(a.Beliefs, fields["beliefs"])
	dropNulls(a.Scores, fields["scores"])
	return a, nil
}

// dropNulls takes out the numbers that were sent as null, which would otherwise be recorded as 0.
func dropNulls(numbers map[string]float64, sent json.RawMessage) {
	var given map[string]*float64
	if bytes.Contains(sent, []byte("null")) && json.Unmarshal(sent, &given) == nil {
		maps.DeleteFunc(numbers, func(name string, _ float64) bool { return given[name] == nil })
	}
}

// readObject refuses a field that a T lacks, since a misspelt one would otherwise do nothing, unnoticed.
func readObject[T any](data json.RawMessage, into *T) error {
	var known []string
	for field := range reflect.TypeFor[T]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		known = append(known, name)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(known, name) {
			return fmt.Errorf("it has the unknown field %.64q; %s", name, yamldoc.Suggest(name, known))
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name, _, _ := strings.Cut(wrong.Field, ".")
		if shapes[name] == "" {
			return fmt.Errorf("its %s is %.80s; send a string", name, fields[name])
		}
		return fmt.Errorf("its %s is %.80s; send one like %s", name, fields[name], shapes[name])
	}
	if err != nil {
		return fmt.Errorf("an entry of manipulate or move has an %s; send them like %s and %s",
			strings.TrimPrefix(err.Error(), "json: "), shapes["manipulate"], shapes["move"])
	}
	return nil
}

// depthOf is how deeply JSON nests. A state is stored inside a snapshot, which must stay readable.
func depthOf(data []byte) (deepest int) {
	depth, inText := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			inText = !inText
		case inText:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		}
	}
	return deepest
}

// carryOut does through a handle what the answer says, up to the first thing that is refused.
func (a *answer) carryOut(h *Handle) error {
	for _, name := range slices.Sorted(maps.Keys(a.Beliefs)) {
		if name == "" || utf8.RuneCountInString(name) > wire.MaxName || strings.ContainsFunc(name, unicode.IsControl) {
			return fmt.Errorf("a belief cannot be called %.80q; use 1 to %d characters, on one line", name, wire.MaxName)
		}
		h.Believe(name, a.Beliefs[name])
	}
	for _, part := range []struct {
		given    bool
		tuneable Tuneable
		set      func(*Handle) error
	}{
		{a.Variant != "", Variants, a.setVariant},
		{len(a.Manipulate) > 0, Plot, a.manipulate},
		{len(a.Move) > 0, Movables, a.move},
		{len(a.Offer)+len(a.Borrow) > 0, Distractions, a.distract},
	} {
		if part.given && !h.kind.tunes(part.tuneable) {
			return fmt.Errorf(`it sets %s, which the program did not declare; add %q to "tunes" in its description, `+
				"and publish again", part.tuneable, part.tuneable)
		}
		if part.given && h.mayAct() && (!h.Begins() || part.tuneable == Movables) {
			if err := part.set(h); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *answer) setVariant(h *Handle) error {
	if h.SetVariant(a.Variant) != nil {
		ids := mapped(h.Action().Variants, func(v ifgame.Variant) string { return v.ID })
		return fmt.Errorf("the action has no variant %.64q; give the id of one of action.variants, which are %q", a.Variant, ids)
	}
	return nil
}

func (a *answer) manipulate(h *Handle) error {
	for _, m := range a.Manipulate {
		if h.Manipulate(m.Point, ifgame.PlotEventKind(m.Kind)) != nil {
			return fmt.Errorf("%.64q of the plot point %.64q is not allowed now; pick from manipulations, "+
				"and mind that one of them can rule out another", m.Kind, m.Point)
		}
	}
	return nil
}

func (a *answer) move(h *Handle) error {
	for _, m := range a.Move {
		if err := h.Move(m.Thing, m.Room); err != nil {
			return err
		}
	}
	return nil
}

func (a *answer) distract(h *Handle) error {
	if h.everyTurn && h.at.Result.Asked {
		return errors.New("it offers beside a question, which keeps the room as it is; offer only when round_due is true")
	}
	for i, entry := range a.Offer {
		same := func(earlier json.RawMessage) bool { return bytes.Equal(earlier, entry) }
		if sortOf(entry) == textSort && slices.ContainsFunc(a.Offer[:i], same) {
			return fmt.Errorf("it offers %.80s twice, but a round pulls each arm once; choose without replacement, "+
				"or write [%.80[1]s] if a second thing is meant", entry)
		}
		if err := offer(h, entry); err != nil {
			return fmt.Errorf("offer[%d]: %w", i, err)
		}
	}
	if err := knownTypes(h, slices.Concat(a.Borrow, slices.Sorted(maps.Keys(a.Scores)))...); err != nil {
		return err
	}
	for _, actionType := range a.Borrow {
		if h.Borrow(actionType) != nil {
			return fmt.Errorf("it borrows %s, which the room lacks; borrow only from present", actionType)
		}
	}
	h.Score(mapped(h.types, func(actionType string) float64 {
		if score, given := a.Scores[actionType]; given {
			return score
		}
		return math.NaN() // which is left out
	}))
	return nil
}

// offer places one entry of an offer: a type, a list of types, or a written distraction.
func offer(h *Handle, entry json.RawMessage) error {
	var types []string
	switch sortOf(entry) {
	case objectSort:
		var written wire.Written
		if err := readObject(entry, &written); err != nil {
			return err
		}
		return h.Write(ifgame.Writing(written))
	case textSort:
		entry = slices.Concat([]byte("["), entry, []byte("]"))
	}
	if json.Unmarshal(entry, &types) != nil || len(types) == 0 {
		return fmt.Errorf("%.80s is not the name of a type, a list of such names, "+
			"or an object with type, name, text, success and failure", entry)
	}
	if err := knownTypes(h, types...); err != nil {
		return err
	}
	if len(types) > 1 {
		return h.Combine(types...)
	}
	if h.Offer(types[0]) != nil {
		return fmt.Errorf("the world has no distraction of the type %s that is not in the room already; "+
			"write one, or add some to the world", types[0])
	}
	return nil
}

func knownTypes(h *Handle, types ...string) error {
	for _, actionType := range types {
		if !slices.Contains(h.types, actionType) {
			return fmt.Errorf("the world has no action type %.64q; use one from the request's types: %s",
				actionType, english.List(h.types, "or"))
		}
	}
	return nil
}
