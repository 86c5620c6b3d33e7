package cli

import (
	"io"

	"github.com/waylay-study/waylay/consent"
)

type consentCmd struct{}

func (consentCmd) Run(con *console) error {
	_, err := io.WriteString(con.out, consent.Template)
	return err
}
