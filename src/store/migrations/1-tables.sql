CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Rows are keyed by `number` rather than `id`, so that the tables in play share a few pages.
-- A deleted table leaves its id with `seq` -1: opening that id again would deal the same seed.
CREATE TABLE tables (
    number {serial key},
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- The summary, rewritten by each commit.
    seq BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    waiting_for TEXT,
    deadline BIGINT,
    move_count BIGINT NOT NULL,
    names TEXT NOT NULL,
    score BIGINT,
    leaderboard TEXT,
    ranked_at BIGINT
);
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tables_by_rank ON tables (leaderboard, score DESC, ranked_at) WHERE leaderboard IS NOT NULL;

CREATE TABLE events (
    table_number BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    kind TEXT NOT NULL,
    seat BIGINT NOT NULL,
    body TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    PRIMARY KEY (table_number, seq)
) {clustered};

-- One row for each person at a table. `visitor` is null for someone who came with a key.
CREATE TABLE attendance (
    table_number BIGINT NOT NULL,
    person TEXT NOT NULL,
    visitor TEXT,
    seen_at BIGINT NOT NULL,
    selected BIGINT,
    selected_seq BIGINT,
    unseen_after BIGINT,
    PRIMARY KEY (table_number, person)
) {clustered};
CREATE INDEX attendance_by_visitor ON attendance (visitor) WHERE visitor IS NOT NULL;

-- The one table of a visitor's that counts on a leaderboard which closes.
CREATE TABLE claims (
    visitor TEXT NOT NULL,
    leaderboard TEXT NOT NULL,
    table_id TEXT NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (visitor, leaderboard)
) {clustered};
