-- A selection is any number of cells.
ALTER TABLE attendance ADD COLUMN selection TEXT;
UPDATE attendance SET selection = CAST(selected AS TEXT) WHERE selected IS NOT NULL;
ALTER TABLE attendance DROP COLUMN selected;

-- What a list says about the players, as JSON. An older table gets its card when it is first listed.
ALTER TABLE tables ADD COLUMN card TEXT;

-- Where a table stands in a visitor's list: on shelf 0 if it waits for them, 1 if it is in play and
-- 2 if it is finished, and there by its last change. Shelf 3 is not listed: it is for tables with no
-- move and no guest. A move does not rewrite these, but sets `relist`.
ALTER TABLE attendance ADD COLUMN shelf BIGINT NOT NULL DEFAULT 1;
ALTER TABLE attendance ADD COLUMN listed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN relist BIGINT NOT NULL DEFAULT 0;
DROP INDEX attendance_by_visitor;
UPDATE attendance SET listed_at = changed_at, shelf = CASE
    WHEN move_count = 0 AND (SELECT count(*) FROM attendance AS everyone WHERE everyone.table_number = number) < 2 THEN 3
    WHEN waiting_for = person THEN 0
    ELSE 1 + finished END
FROM tables WHERE number = table_number;
CREATE INDEX attendance_by_visitor ON attendance (visitor, shelf, listed_at DESC, table_number DESC)
WHERE visitor IS NOT NULL;
CREATE INDEX tables_to_relist ON tables (number) WHERE relist > 0;

-- The last moment at which any server showed that it could store a move. It has one row.
CREATE TABLE pulse (
    number BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);
INSERT INTO pulse SELECT 1, coalesce(max(changed_at), 0)
FROM (SELECT changed_at FROM tables UNION ALL SELECT changed_at FROM rooms) AS changes;

-- The gaps in the pulse. A table or a room takes each in as an event when it is next read.
CREATE TABLE outages (
    ended_at BIGINT PRIMARY KEY,
    began_at BIGINT NOT NULL
);

-- Work that has to follow a commit, and is added in it. Any server does it, and then deletes the row.
CREATE TABLE chores (
    id TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- What a browser has made as a `person` that is not its own: a 'table', a 'name' at one, or a 'member' of a room.
CREATE TABLE guest_work (
    place TEXT NOT NULL,
    person TEXT NOT NULL,
    kind TEXT NOT NULL,
    visitor TEXT NOT NULL,
    PRIMARY KEY (place, person, kind)
) {clustered};
CREATE INDEX guest_work_by_visitor ON guest_work (visitor);

-- A new name erases the one before, and these find it without going over those that are blank already.
CREATE INDEX table_names ON events (table_number, seat) WHERE kind = 'name' AND body <> '';
DROP INDEX room_names;
CREATE INDEX room_names ON room_events (room, member) WHERE kind = 'name' AND body <> '';

-- A claim whose table was finished in time now stays, because streaks are counted from those.
INSERT INTO claims (visitor, leaderboard, table_id, closes_at)
SELECT visitor, leaderboard, id, ranked_at + 1 FROM attendance JOIN tables ON number = table_number
WHERE visitor IS NOT NULL AND leaderboard LIKE '%/%'
ON CONFLICT DO NOTHING;
