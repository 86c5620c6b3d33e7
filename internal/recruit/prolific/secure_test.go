package prolific

import (
	"errors"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/waylay-study/waylay/internal/recruit/prolific/prolifictest"
)

const plainLink = "https://lab.example/s/pilot?PROLIFIC_PID=p1&STUDY_ID=t1&SESSION_ID=s1"

func verify(t *testing.T, c *Client, link string, want error) {
	t.Helper()
	u, _ := url.Parse(link)
	ids, err := ParseLink(u.RawQuery)
	if err == nil {
		err = c.VerifyLink(t.Context(), u.Host, u, ids, Account{})
	}
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func TestSignedLinks(t *testing.T) {
	c, fake := connect(t, 0)
	now := time.Unix(1_800_000_000, 0)
	c.now = func() time.Time { return now }
	with := func(claim string, value any) string {
		claims := prolifictest.Claims(plainLink, now)
		claims[claim] = value
		return fake.Sign(plainLink, claims)
	}
	good := with("iat", now.Unix())
	shared := jwt.NewWithClaims(jwt.SigningMethodHS256, prolifictest.Claims(plainLink, now))
	shared.Header["kid"] = "key-0"
	hs256, _ := shared.SignedString([]byte("key"))
	for name, test := range map[string]struct {
		link string
		want error
	}{
		"good":                {good, nil},
		"within the leeway":   {with("exp", now.Unix()-20), nil},
		"bare host":           {with("aud", "lab.example"), nil},
		"placeholders in aud": {with("aud", EntryLink("https://lab.example/waylay/s/pilot")), nil},
		"no token":            {plainLink, ErrUnsigned},
		"expired":             {with("exp", now.Unix()-40), ErrLinkExpired},
		"never expires":       {with("exp", nil), ErrBadSignature},
		"issuer":              {with("iss", "https://other.example"), ErrBadSignature},
		"algorithm":           {plainLink + "&prolific_token=" + hs256, ErrBadSignature},
		"another's key":       {prolifictest.New(t).Sign(plainLink, prolifictest.Claims(plainLink, now)), ErrBadSignature},
		"cut short":           {good[:len(good)-8], ErrBadSignature},
		"host":                {with("aud", "https://lab.example.other.example/s/pilot"), ErrOtherLink},
		"study here":          {with("aud", "https://lab.example/s/main"), ErrOtherLink},
		"subject":             {with("sub", "s2"), ErrOtherLink},
		"participant":         {strings.Replace(good, "=p1", "=p2", 1), ErrOtherLink},
		"study there":         {strings.Replace(good, "=t1", "=t2", 1), ErrOtherLink},
	} {
		t.Run(name, func(t *testing.T) { verify(t, c, test.link, test.want) })
	}
	same(t, "fetches of the keys", fake.Requests(), 1)
}

func TestASignedLinkMustBeOfTheStudysWorkspaceAndOrganisation(t *testing.T) {
	c, fake := connect(t, 0)
	for name, test := range map[string]struct {
		study, signed Account
		want          error
	}{
		"the study names none":  {Account{}, Account{"w2", "o2"}, nil},
		"the same workspace":    {Account{Workspace: "W1"}, Account{"w1", "o2"}, nil},
		"both the same":         {Account{"w1", "o1"}, Account{"w1", "o1"}, nil},
		"another workspace":     {Account{Workspace: "w1"}, Account{Workspace: "w2"}, ErrOtherLink},
		"another organisation":  {Account{"w1", "o1"}, Account{"w1", "o2"}, ErrOtherLink},
		"no organisation in it": {Account{Organisation: "o1"}, Account{Workspace: "w1"}, ErrOtherLink},
	} {
		claims := prolifictest.Claims(plainLink, time.Now())
		prolifictest.SetAccount(claims, test.signed.Workspace, test.signed.Organisation)
		u, _ := url.Parse(fake.Sign(plainLink, claims))
		err := c.VerifyLink(t.Context(), u.Host, u, IDs{Participant: "p1", Study: "t1", Submission: "s1"}, test.study)
		if !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestKeysAreCachedAndFollowRotation(t *testing.T) {
	c, fake := connect(t, 0)
	now := time.Unix(1_800_000_000, 0)
	c.now = func() time.Time { return now }
	after := func(wait time.Duration, want error, fetches int) {
		t.Helper()
		now = now.Add(wait)
		verify(t, c, fake.Sign(plainLink, prolifictest.Claims(plainLink, now)), want)
		same(t, "fetches", fake.Requests(), fetches)
	}
	fake.Fail(fault{Status: 503})
	after(0, ErrNoKeys, 1)
	after(time.Second, ErrNoKeys, 1)
	after(time.Minute, nil, 2)
	after(time.Hour, nil, 2)
	fake.Rotate()
	after(0, nil, 3)
	fake.Fail(fault{Status: 503})
	after(24*time.Hour, nil, 4) // the old keys serve
}
