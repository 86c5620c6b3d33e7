package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"
)

// selfSigned returns a key and its certificate, as PEM.
func selfSigned(t *testing.T, name string) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)
	template := &x509.Certificate{DNSNames: []string{name}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(1, 0, 0)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	check(t, err)
	secret, err := x509.MarshalECPrivateKey(key)
	check(t, err)
	return append(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: secret}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})...)
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().String()
}

// background runs a program until the test ends, and waits for it to listen.
func background(t *testing.T, address string, command ...string) *lockedBuffer {
	var output lockedBuffer
	process := exec.Command(command[0], command[1:]...)
	process.Stdout, process.Stderr = &output, &output
	check(t, process.Start())
	t.Cleanup(func() {
		_ = process.Process.Signal(syscall.SIGTERM)
		if _ = process.Wait(); t.Failed() {
			t.Logf("%s said:\n%s", command[0], output.String())
		}
	})
	eventually(t, command[0], func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return &output
}

// The shipped configuration is what is tested, with only its addresses and certificate changed.
func TestBehindNginxWithTLSAndASubPath(t *testing.T) {
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		lacking(t, "this test needs nginx on the PATH")
	}
	b := newBrowser(t)
	s, dir, outer, inner := newServer(t, pilot(shortRun)), t.TempDir(), freeAddress(t), freeAddress(t)
	site, err := os.ReadFile("../deploy/nginx.conf")
	check(t, err)
	keys := filepath.Join(dir, "site.pem")
	check(t, os.WriteFile(keys, selfSigned(t, "example.org"), 0o600))
	config := "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\nhttp { access_log off;\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		config += fmt.Sprintf("%s_temp_path %s;\n", kind, filepath.Join(dir, kind))
	}
	config += strings.NewReplacer("listen 443", "listen "+outer, "127.0.0.1:8080", inner,
		"/etc/ssl/example.org/fullchain.pem", keys, "/etc/ssl/example.org/privkey.pem", keys).Replace(string(site)) + "}"
	check(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600))
	s.URL = "https://" + outer + "/waylay"
	said := background(t, inner, binary, "serve", "--addr", inner, "--data", s.Data, "--public-url", s.URL, s.Files[0])
	background(t, outer, nginx, "-p", dir, "-e", "stderr", "-c", filepath.Join(dir, "nginx.conf"))
	eventually(t, "the set-up link", func() bool { return strings.Contains(said.String(), "/admin/welcome/") })
	_, err = chromedp.Call(b.ctx, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
	check(t, err)

	b.Join(s.Link("ada"))
	for turn := 1; turn <= 6; turn++ {
		if b.Say(turn, "explore"); turn == 2 {
			b.Click("#acknowledge")
		}
	}
	if eval[bool](b, `performance.getEntriesByType("resource").some(r => r.name.endsWith("/turns"))`) {
		t.Error("the socket did not get through, and the page fell back on HTTP")
	}
	b.Click("#finish a")
	b.WaitText("#completion-code", pilotCode)

	b.Goto(regexp.MustCompile(`\S+/admin/welcome/\S+`).FindString(said.String()))
	b.Type("#name", "ada")
	b.Type("#password", "a few unrelated words")
	b.Click("button")
	b.Click(`a[href$="/s/pilot"]`)
	b.WaitText(".copy", s.URL+"/s/pilot?PROLIFIC_PID=")
	for _, tab := range eval[[]string](b, `[...document.querySelectorAll(".tabs a")].map(a => a.href)`) {
		b.Goto(tab)
		b.WaitVisible(".tabs [aria-current]")
		stray := eval[[]string](b, `[...document.querySelectorAll("[href], [src], [action], [formaction]")]
			.flatMap(e => ["href", "src", "action", "formaction"].map(a => e.getAttribute(a) ?? "")).filter(a => a[0] === "/" && !a.startsWith("/waylay/"))`)
		if len(stray) > 0 {
			t.Errorf("%s leads outside the path: %v", tab, stray)
		}
	}
}

// With a certificate in its cache, the server has no cause to call on an authority.
func TestServingHTTPSItself(t *testing.T) {
	const domain = "study.example.test"
	data, address := t.TempDir(), freeAddress(t)
	keys := filepath.Join(data, "certificates", domain)
	check(t, os.Mkdir(filepath.Dir(keys), 0o700))
	check(t, os.WriteFile(keys, selfSigned(t, domain), 0o600))
	background(t, address, binary, "serve", "--addr", address, "--data", data, "--domain", domain)
	health := exec.Command(binary, "health", "--addr", address, "--domain", domain)
	health.Env = append(os.Environ(), "SSL_CERT_FILE="+keys)
	if output, err := health.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}
