-- A selection is any number of cells.
ALTER TABLE attendance ADD COLUMN selection TEXT;
UPDATE attendance SET selection = CAST(selected AS TEXT) WHERE selected IS NOT NULL;
ALTER TABLE attendance DROP COLUMN selected;

-- What a list says about the players, as JSON. An older table gets its card when it is first listed.
ALTER TABLE tables ADD COLUMN card TEXT;

-- Where a table stands in a visitor's list: on shelf 0 if it waits for them, 1 if it is in play and
-- 2 if it is finished, and there by its last change. A move does not rewrite these, but sets `relist`.
ALTER TABLE attendance ADD COLUMN shelf BIGINT NOT NULL DEFAULT 1;
ALTER TABLE attendance ADD COLUMN listed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN relist BIGINT NOT NULL DEFAULT 0;
DROP INDEX attendance_by_visitor;
UPDATE attendance SET shelf = CASE WHEN waiting_for = person THEN 0 ELSE 1 + finished END, listed_at = changed_at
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
