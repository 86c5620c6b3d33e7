package prolific

import (
	"context"
	"crypto/rsa"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// Why a link does not prove that Prolific sent it.
var (
	ErrUnsigned     = errors.New("the link has no prolific_token")
	ErrLinkExpired  = errors.New("the link's token has expired")
	ErrBadSignature = errors.New("the link's token was not made by Prolific")
	ErrOtherLink    = errors.New("the link's token was made for another address, another workspace or other IDs")
	ErrNoKeys       = errors.New("the keys that sign links cannot be fetched from Prolific")
)

const (
	issuer     = "https://www.prolific.com"
	leeway     = 30 * time.Second // for this server's clock
	keyLife    = 12 * time.Hour
	keyPause   = 10 * time.Second // between fetches, so that made-up key IDs cannot flood Prolific
	keyTimeout = 8 * time.Second
)

var tokenParameter = regexp.MustCompile(`(?:^|[?&;])prolific_token=([^&?]+)`)

type linkClaims struct {
	jwt.RegisteredClaims
	Prolific struct {
		Participant  string `json:"PROLIFIC_PID"`
		Study        string `json:"STUDY_ID"`
		Submission   string `json:"SESSION_ID"`
		Workspace    string `json:"workspace_id"`
		Organisation string `json:"organisation_id"`
	} `json:"prolific"`
}

func (c *linkClaims) ids() IDs {
	return IDs{Participant: c.Prolific.Participant, Study: c.Prolific.Study, Submission: c.Prolific.Submission}
}

// Account is where on Prolific a study's links must be made. Prolific signs every customer's links with the same
// keys, so without one anybody's study there can send people here. An empty field is not checked.
type Account struct{ Workspace, Organisation string }

func (a Account) made(c *linkClaims) bool {
	matches := func(want, got string) bool { return want == "" || strings.EqualFold(want, got) }
	return matches(a.Workspace, c.Prolific.Workspace) && matches(a.Organisation, c.Prolific.Organisation)
}

// VerifyLink checks that Prolific has just signed a link, opened at host, for these IDs and this account. Its error
// is one of those above, and holds no ID.
func (c *Client) VerifyLink(ctx context.Context, host string, link *url.URL, ids IDs, account Account) error {
	match := tokenParameter.FindStringSubmatch(link.RawQuery)
	if match == nil {
		return ErrUnsigned
	}
	var claims linkClaims
	var keyErr error
	_, err := jwt.ParseWithClaims(match[1], &claims, func(token *jwt.Token) (key any, _ error) {
		id, _ := token.Header["kid"].(string)
		key, keyErr = c.key(ctx, id)
		return key, keyErr
	}, jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer(issuer), jwt.WithExpirationRequired(), jwt.WithLeeway(leeway), jwt.WithTimeFunc(c.now))
	switch {
	case keyErr != nil:
		return keyErr
	case errors.Is(err, jwt.ErrTokenExpired):
		return ErrLinkExpired
	case err != nil:
		return ErrBadSignature
	case claims.ids() != ids, claims.Subject != ids.Submission, !account.made(&claims),
		!slices.ContainsFunc(claims.Audience, func(audience string) bool { return addresses(audience, host, link.Path) }):
		return ErrOtherLink
	}
	return nil
}

// addresses reports whether an audience is this host and, if it has a path, this study. Its exact form is not
// documented, so the scheme, port and query are ignored.
func addresses(audience, host, path string) bool {
	audience, _, _ = strings.Cut(audience, "?")
	if !strings.Contains(audience, "://") {
		audience = "//" + audience
	}
	u, err := url.Parse(audience)
	if err != nil || !strings.EqualFold(u.Hostname(), (&url.URL{Host: host}).Hostname()) {
		return false
	}
	signed := strings.ToLower(strings.TrimSuffix(u.Path, "/")) // it may start with a proxy's prefix, which path lacks
	return signed == "" || strings.HasSuffix(signed, strings.ToLower(strings.TrimSuffix(path, "/")))
}

// keyCache holds Prolific's public keys. A visitor whose key is known and fresh never waits for a fetch.
type keyCache struct {
	set atomic.Pointer[keySet]

	fetching sync.Mutex
	tried    time.Time
	failure  error // of the last try
}

type keySet struct {
	byID    map[string]*rsa.PublicKey
	fetched time.Time
}

// key fetches the keys again if they are old or lack this one. Old keys serve while Prolific cannot be reached.
func (c *Client) key(ctx context.Context, id string) (*rsa.PublicKey, error) {
	cache := &c.keys
	if set := cache.set.Load(); set != nil && set.byID[id] != nil && c.now().Sub(set.fetched) < keyLife {
		return set.byID[id], nil
	}
	cache.fetching.Lock()
	defer cache.fetching.Unlock()
	if c.now().Sub(cache.tried) >= keyPause {
		var keys map[string]*rsa.PublicKey
		if keys, cache.failure = c.fetchKeys(ctx); cache.failure == nil {
			cache.set.Store(&keySet{keys, c.now()})
		}
		cache.tried = c.now()
	}
	if set := cache.set.Load(); set != nil && set.byID[id] != nil {
		return set.byID[id], nil
	}
	if cache.failure != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoKeys, cache.failure)
	}
	return nil, ErrBadSignature
}

func (c *Client) fetchKeys(ctx context.Context) (map[string]*rsa.PublicKey, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), keyTimeout) // others are waiting for the same keys
	defer cancel()
	data, failure := c.send(ctx, http.MethodGet, c.base.ResolveReference(&url.URL{Path: "/.well-known/study/jwks.json"}), nil, "")
	if failure != nil {
		return nil, failure
	}
	var set struct {
		Keys []struct{ Kty, Kid, N, E string }
	}
	_ = json.Unmarshal(data, &set) // whatever is wrong with it leaves no keys
	keys := map[string]*rsa.PublicKey{}
	for _, k := range set.Keys {
		n, err1 := base64.RawURLEncoding.DecodeString(strings.TrimRight(k.N, "="))
		e, err2 := base64.RawURLEncoding.DecodeString(strings.TrimRight(k.E, "="))
		if k.Kty == "RSA" && k.Kid != "" && err1 == nil && err2 == nil {
			keys[k.Kid] = &rsa.PublicKey{N: new(big.Int).SetBytes(n), E: int(new(big.Int).SetBytes(e).Int64())}
		}
	}
	if len(keys) == 0 {
		return nil, errors.New("its answer has no RSA key")
	}
	return keys, nil
}
