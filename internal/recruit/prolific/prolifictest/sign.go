package prolifictest

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/base64"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

// Claims are what Prolific signs when it sends someone to a link at a time.
func Claims(link string, at time.Time) jwt.MapClaims {
	u, err := url.Parse(link)
	if err != nil {
		panic(err)
	}
	values := object{"workspace_id": WorkspaceID}
	for name := range u.Query() {
		values[name] = u.Query().Get(name)
	}
	return jwt.MapClaims{"iss": "https://www.prolific.com", "iat": at.Unix(), "exp": at.Unix() + 120, "aud": link,
		"sub": values["SESSION_ID"], "prolific": values}
}

// SetAccount makes claims those of a workspace, and of an organisation if one is given.
func SetAccount(claims jwt.MapClaims, workspace, organisation string) {
	values, _ := claims["prolific"].(object)
	values["workspace_id"] = workspace
	if organisation != "" {
		values["organisation_id"] = organisation
	}
}

// Sign adds a token with these claims to a link.
func (s *Server) Sign(link string, claims jwt.MapClaims) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	token := jwt.NewWithClaims(jwt.SigningMethodRS256, claims)
	key, id := s.signingKey()
	token.Header["kid"] = id
	signed, err := token.SignedString(key)
	if err != nil {
		panic(err)
	}
	return link + "&prolific_token=" + signed
}

// Rotate replaces the signing key.
func (s *Server) Rotate() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.key, s.rotations = nil, s.rotations+1
}

func (s *Server) signingKey() (key *rsa.PrivateKey, id string) {
	if s.key == nil {
		var err error
		if s.key, err = rsa.GenerateKey(rand.Reader, 2048); err != nil {
			panic(err)
		}
	}
	return s.key, "key-" + strconv.Itoa(s.rotations)
}

func (s *Server) keys(w http.ResponseWriter, _ *http.Request) {
	key, id := s.signingKey()
	reply(w, http.StatusOK, object{"keys": []object{
		{"kty": "RSA", "alg": "RS256", "use": "sig", "kid": id, "n": base64.RawURLEncoding.EncodeToString(key.N.Bytes()), "e": "AQAB"}}})
}
