-- Times are Unix milliseconds, and 0 means never.

-- Protocols, worlds, lexicons, consent texts and vocabularies, by SHA-256.
CREATE TABLE documents (
    hash TEXT PRIMARY KEY,
    body BLOB NOT NULL
) STRICT;

CREATE TABLE studies (
    id               TEXT PRIMARY KEY,
    state            TEXT NOT NULL, -- draft, open, paused or closed
    created_at       INTEGER NOT NULL,
    closed_at        INTEGER NOT NULL DEFAULT 0,
    ids_destroyed_at INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE versions (
    study        TEXT NOT NULL REFERENCES studies,
    number       INTEGER NOT NULL,
    protocol     TEXT NOT NULL REFERENCES documents,
    world        TEXT NOT NULL REFERENCES documents,
    lexicon      TEXT NOT NULL REFERENCES documents,
    consent      TEXT NOT NULL REFERENCES documents,
    vocabulary   TEXT NOT NULL REFERENCES documents,
    design       TEXT NOT NULL, -- trace.Design as JSON
    author       TEXT NOT NULL, -- empty for a study file
    published_at INTEGER NOT NULL,
    PRIMARY KEY (study, number)
) STRICT;

CREATE TABLE participants (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    study        TEXT NOT NULL,
    version      INTEGER NOT NULL,
    token        TEXT NOT NULL UNIQUE, -- the secret in the participant's address
    pseudonym    TEXT NOT NULL,
    preview      INTEGER NOT NULL,
    seed         INTEGER NOT NULL,
    device       TEXT NOT NULL,
    status       TEXT NOT NULL,
    condition    TEXT NOT NULL,
    stage        INTEGER NOT NULL,
    progress     TEXT NOT NULL, -- within the stage, as JSON
    consent      TEXT NOT NULL, -- the hash of the text agreed to
    may_publish  INTEGER NOT NULL,
    may_show     INTEGER NOT NULL DEFAULT 0,
    arrived_at   INTEGER NOT NULL,
    consented_at INTEGER NOT NULL,
    started_at   INTEGER NOT NULL, -- the run
    seen_at      INTEGER NOT NULL,
    finished_at  INTEGER NOT NULL,
    turns        INTEGER NOT NULL DEFAULT 0,
    snapshot     BLOB,
    UNIQUE (study, pseudonym),
    FOREIGN KEY (study, version) REFERENCES versions
) STRICT;
CREATE INDEX previews ON participants (id) WHERE preview; -- so that tidying them does not read everyone

-- The only table that holds Prolific's IDs, or anything imported from Prolific. A row is a submission, except that one
-- with an empty prolific_pid records the request for the study's draft.
CREATE TABLE identities (
    participant    INTEGER UNIQUE REFERENCES participants ON DELETE CASCADE, -- NULL if nobody came with these IDs
    study          TEXT NOT NULL,
    prolific_pid   TEXT NOT NULL COLLATE NOCASE,
    prolific_study TEXT NOT NULL DEFAULT '',
    submission     TEXT NOT NULL COLLATE NOCASE,
    status         TEXT NOT NULL DEFAULT '', -- on Prolific; empty until imported
    code           TEXT NOT NULL DEFAULT '', -- as entered there
    seconds        REAL NOT NULL DEFAULT 0,
    revoked        INTEGER NOT NULL DEFAULT 0,
    demographics   TEXT NOT NULL DEFAULT 'null', -- by column, as JSON
    UNIQUE (study, prolific_pid, submission)
) STRICT;
CREATE UNIQUE INDEX one_participant_a_person ON identities (study, prolific_pid) WHERE participant IS NOT NULL;

CREATE TABLE turns (
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    turn        INTEGER NOT NULL,
    command     TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    label       TEXT NOT NULL,
    action_type TEXT NOT NULL,
    counted_as  TEXT NOT NULL,
    asked       INTEGER NOT NULL,
    room        TEXT NOT NULL,
    target      TEXT NOT NULL,
    used        TEXT NOT NULL,
    available   TEXT NOT NULL, -- type:things:distractions, joined by ";"
    offered     TEXT NOT NULL, -- distraction IDs, joined by ";"
    elapsed_ms  INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    reply       TEXT NOT NULL,
    detail      TEXT NOT NULL, -- trace.Detail as JSON
    PRIMARY KEY (participant, turn)
) STRICT;

CREATE TABLE answers (
    participant   INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    questionnaire TEXT NOT NULL,
    item          TEXT NOT NULL,
    kind          TEXT NOT NULL,
    attempt       INTEGER NOT NULL,
    position      INTEGER NOT NULL,
    value         TEXT NOT NULL,
    number        REAL,
    check_kind    TEXT NOT NULL,
    passed        INTEGER NOT NULL
) STRICT;
CREATE INDEX answers_by_participant ON answers (participant);

-- A judge's list of replays. The answers to each are in answers.
CREATE TABLE trials (
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    stimulus    TEXT NOT NULL,
    kind        TEXT NOT NULL,
    source      TEXT NOT NULL,
    skill       TEXT NOT NULL,
    stand_in    INTEGER NOT NULL,
    run         INTEGER REFERENCES participants ON DELETE SET NULL, -- whose stored run it is, until they withdraw
    position    INTEGER NOT NULL DEFAULT 0, -- among those judged; 0 until then
    elapsed_ms  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (participant, number)
) STRICT;
CREATE INDEX trials_by_run ON trials (run) WHERE run IS NOT NULL;

CREATE TABLE videos (
    hash       TEXT PRIMARY KEY, -- SHA-256
    media_type TEXT NOT NULL,
    size       INTEGER NOT NULL
) STRICT;

CREATE TABLE video_pieces (
    hash   TEXT NOT NULL REFERENCES videos,
    number INTEGER NOT NULL,
    body   BLOB NOT NULL,
    PRIMARY KEY (hash, number)
) STRICT;

-- A version's bots and videos. People's runs are never copied here.
CREATE TABLE stimuli (
    study   TEXT NOT NULL,
    version INTEGER NOT NULL,
    name    TEXT NOT NULL,
    moves   TEXT, -- a bot's, as JSON
    video   TEXT REFERENCES videos,
    PRIMARY KEY (study, version, name),
    FOREIGN KEY (study, version) REFERENCES versions
) STRICT;

CREATE TABLE exclusions (
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    rule        TEXT NOT NULL,
    reason      TEXT NOT NULL,
    PRIMARY KEY (participant, rule)
) STRICT, WITHOUT ROWID;

-- Version 0 of a study's labels is the classifier's own, and has no row.
CREATE TABLE labels (
    study    TEXT NOT NULL REFERENCES studies,
    number   INTEGER NOT NULL,
    rules    TEXT NOT NULL, -- relabel.Rules as JSON
    author   TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    PRIMARY KEY (study, number)
) STRICT;

-- Has a row from an erasure until the file has been rewritten.
CREATE TABLE scrub_due (due INTEGER PRIMARY KEY) STRICT;

CREATE TABLE accounts (
    name     TEXT PRIMARY KEY,
    password TEXT NOT NULL, -- Argon2id, in PHC form; empty until the invitation is taken up
    admin    INTEGER NOT NULL
) STRICT;

-- Sign-ins, and one-time links to set a password, by the SHA-256 of their secret.
CREATE TABLE tickets (
    hash       TEXT PRIMARY KEY,
    kind       TEXT NOT NULL,
    account    TEXT NOT NULL, -- empty for the link that makes the first account
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE roles (
    study   TEXT NOT NULL REFERENCES studies,
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    role    TEXT NOT NULL,
    PRIMARY KEY (study, account)
) STRICT;

CREATE TABLE audit (
    id      INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    account TEXT NOT NULL,
    study   TEXT NOT NULL, -- empty for the server as a whole
    action  TEXT NOT NULL,
    detail  TEXT NOT NULL  -- never a Prolific ID or typed text
) STRICT;
