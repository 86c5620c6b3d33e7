package reading

// evidence is a reason for or against a meaning. Its name is shown and stored, and so never holds typed text.
type evidence struct {
	name   string
	weight int
}

// Every candidate has one of these, which says how much of it the player spelt out.
var (
	certain  = evidence{"certain", 100} // it settles the whole line: the answer to a question, a wish to leave
	stated   = evidence{"stated", 60}   // the words say both what to do and to what
	implied  = evidence{"implied", 50}  // the room or the conversation supplies one of the two
	apt      = evidence{"apt", 40}      // there is nothing to carry out, but this reply suits the words
	fallback = evidence{"fallback", 20} // better than not understanding
)

// These adjust it.
var (
	inConversation = evidence{"conversation", 20} // it carries on from the last line
	specific       = evidence{"specific", 15}     // it accounts for words that a plainer reading passes over
)

// candidate is one thing that the line could mean.
type candidate struct {
	Command
	from     *clause // nil if it is of the whole line
	evidence []evidence
}

// propose lists a meaning of a clause, or of the whole line if from is nil.
func (p *parser) propose(from *clause, cmd Command, reasons ...evidence) {
	p.candidates = append(p.candidates, candidate{cmd, from, reasons})
}

func (c *candidate) weight() int {
	sum := 0
	for _, e := range c.evidence {
		sum += e.weight
	}
	return sum
}
