package cli

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"golang.org/x/crypto/acme/autocert"
)

const localAddr = "127.0.0.1:8080"

// addrFlag is where the server listens.
type addrFlag struct {
	Addr string `help:"The address to listen on. The default is 127.0.0.1:8080, or :443 with --domain." placeholder:"HOST:PORT" env:"WAYLAY_ADDR"`
}

// siteFlags say how browsers reach the server.
type siteFlags struct {
	addrFlag
	Domain    string `help:"Serve HTTPS for this name, with a certificate from Let's Encrypt, whose terms you thereby accept." placeholder:"NAME" env:"WAYLAY_DOMAIN" xor:"site"`
	PublicURL string `help:"Behind a proxy: the address that browsers use, which may have a path." placeholder:"URL" env:"WAYLAY_PUBLIC_URL" xor:"site"`
}

var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*/?$`)

// public returns the address given by --public-url, or nil.
func (f *siteFlags) public() (*url.URL, error) {
	if f.PublicURL == "" {
		return nil, nil
	}
	u, err := url.Parse(f.PublicURL)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || u.RawQuery != "" || u.User != nil || !plainPath.MatchString(u.Path) {
		return nil, fmt.Errorf("--public-url %q cannot be used; give one such as https://example.org/waylay", f.PublicURL)
	}
	// Browsers leave a default port out of the origin.
	u.Host = strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"https": ":443", "http": ":80"}[u.Scheme])
	return u, nil
}

// listen opens the server's port, and returns the address to print for it. Certificates are kept in the data folder.
func (f *siteFlags) listen(data string) (listener net.Listener, base string, err error) {
	fallback := localAddr
	if f.Domain != "" {
		if fallback = ":443"; strings.ContainsAny(f.Domain, ":/") || !strings.Contains(f.Domain, ".") {
			return nil, "", fmt.Errorf("--domain %q is not a name; give one such as study.example.org", f.Domain)
		}
	}
	if listener, err = net.Listen("tcp", cmp.Or(f.Addr, fallback)); err != nil {
		return nil, "", fmt.Errorf("%w; choose another address with --addr", err)
	}
	if f.Domain == "" {
		return listener, cmp.Or(strings.TrimRight(f.PublicURL, "/"), localURL(listener.Addr().String())), nil
	}
	certificates := &autocert.Manager{Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(f.Domain),
		Cache: autocert.DirCache(filepath.Join(data, "certificates"))}
	config := certificates.TLSConfig()
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := certificates.GetCertificate(hello)
		if err != nil && strings.EqualFold(hello.ServerName, f.Domain) { // any other name is only a scanner's
			slog.Error("no certificate", "error", err)
		}
		return certificate, err
	}
	return tls.NewListener(listener, config), "https://" + f.Domain, nil
}

// localURL is the address at which a browser on this machine reaches a listener.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

type healthCmd struct {
	addrFlag
	Domain string `help:"The name that the server has a certificate for, if it serves HTTPS." placeholder:"NAME" env:"WAYLAY_DOMAIN"`
}

// Run serves as a container's health check, where there is no curl.
func (c *healthCmd) Run(con *console) error {
	address := localURL(cmp.Or(c.Addr, localAddr))
	if c.Domain != "" {
		address = "https" + strings.TrimPrefix(localURL(cmp.Or(c.Addr, ":443")), "http")
	}
	client := &http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{TLSClientConfig: &tls.Config{ServerName: c.Domain}}}
	response, err := client.Get(address + "/healthz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return errors.New("the server answered " + response.Status + "; see its log")
	}
	_, err = fmt.Fprintln(con.out, "ok")
	return err
}

// acceptErrors logs why the server cannot take connections, such as a want of open files, and drops the rest of what
// net/http reports, since that holds visitors' addresses.
type acceptErrors struct{}

func (acceptErrors) Write(line []byte) (int, error) {
	if cause, ok := strings.CutPrefix(string(line), "http: Accept error: "); ok {
		slog.Error("accept a connection", "error", strings.TrimSpace(cause))
	}
	return len(line), nil
}
