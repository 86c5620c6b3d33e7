package store

// Account is a researcher's.
type Account struct {
	Name     string
	Password string // a hash; empty until they have chosen one
	Admin    bool   // owns every study, and manages accounts
}

func (a *Account) fields() args { return args{&a.Name, &a.Password, &a.Admin} }

// PutAccount stores an account, new or changed.
func (tx *Tx) PutAccount(a Account) error {
	return tx.exec("INSERT INTO accounts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET password = ?2, admin = ?3", a.fields()...)
}

// Account returns an account, or ErrNotFound.
func (tx *Tx) Account(name string) (a Account, err error) {
	err = tx.one("SELECT * FROM accounts WHERE name = ?", args{name}, a.fields()...)
	return a, err
}

// Accounts lists the accounts.
func (tx *Tx) Accounts() ([]Account, error) {
	return list(tx, "SELECT * FROM accounts ORDER BY name", nil, (*Account).fields)
}

// DeleteAccount removes an account and its roles. Its tickets then match no account.
func (tx *Tx) DeleteAccount(name string) error {
	return tx.exec("DELETE FROM accounts WHERE name = ?", name)
}

// AddTicket stores the hash of a secret.
func (tx *Tx) AddTicket(hash, kind, account string, expires int64) error {
	return tx.exec("INSERT INTO tickets VALUES (?, ?, ?, ?)", hash, kind, account, expires)
}

// Ticket returns the account that a ticket is for, if it expires after now and no later than latest, or ErrNotFound.
func (tx *Tx) Ticket(hash, kind string, now, latest int64) (account string, err error) {
	err = tx.one("SELECT account FROM tickets WHERE hash = ? AND kind = ? AND expires_at > ? AND expires_at <= ?",
		args{hash, kind, now, latest}, &account)
	return account, err
}

// DeleteTicket removes a ticket.
func (tx *Tx) DeleteTicket(hash string) error {
	return tx.exec("DELETE FROM tickets WHERE hash = ?", hash)
}

// DeleteExpiredTickets removes the tickets that can no longer be redeemed.
func (tx *Tx) DeleteExpiredTickets(now int64) error {
	return tx.exec("DELETE FROM tickets WHERE expires_at <= ?", now)
}

// DeleteTickets removes all of an account's tickets.
func (tx *Tx) DeleteTickets(account string) error {
	return tx.exec("DELETE FROM tickets WHERE account = ?", account)
}

// Role is what an account may do in a study. Each includes those before it.
type Role int

// The roles.
const (
	NoRole  Role = iota
	Analyst      // reads and exports; never sees a Prolific ID
	Editor       // designs, opens, excludes and relabels
	Owner        // sees and destroys Prolific IDs, erases, and gives roles
)

var roleNames = []string{"none", "analyst", "editor", "owner"}

func (r Role) String() string { return roleNames[r] }

// RoleNamed returns the role with a name, or NoRole.
func RoleNamed(name string) Role {
	for r, known := range roleNames {
		if known == name {
			return Role(r)
		}
	}
	return NoRole
}

// SetRole gives an account a role in a study, or takes it away.
func (tx *Tx) SetRole(study, account string, role Role) error {
	if role == NoRole {
		return tx.exec("DELETE FROM roles WHERE study = ? AND account = ?", study, account)
	}
	return tx.exec("INSERT OR REPLACE INTO roles VALUES (?, ?, ?)", study, account, role.String())
}

// Roles returns a study's roles, by account.
func (tx *Tx) Roles(study string) (map[string]Role, error) {
	rows, err := list(tx, "SELECT account, role FROM roles WHERE study = ?", args{study}, func(r *[2]string) args { return args{&r[0], &r[1]} })
	roles := map[string]Role{}
	for _, r := range rows {
		roles[r[0]] = RoleNamed(r[1])
	}
	return roles, err
}
