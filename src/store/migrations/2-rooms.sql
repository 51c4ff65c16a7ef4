CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    host TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- The summary, rewritten by each commit.
    seq BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    title TEXT NOT NULL,
    busy BIGINT NOT NULL
);
CREATE INDEX busy_rooms ON rooms (id) WHERE busy = 1;

CREATE TABLE room_events (
    room TEXT NOT NULL,
    seq BIGINT NOT NULL,
    kind TEXT NOT NULL,
    member BIGINT NOT NULL,
    body TEXT NOT NULL,
    happened_at BIGINT NOT NULL,
    PRIMARY KEY (room, seq)
) {clustered};
CREATE INDEX room_names ON room_events (room, member) WHERE kind = 'name';

-- One row for the host and for each member.
CREATE TABLE room_people (
    room TEXT NOT NULL,
    person TEXT NOT NULL,
    visitor TEXT,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (room, person)
) {clustered};
CREATE INDEX room_people_by_visitor ON room_people (visitor) WHERE visitor IS NOT NULL;

-- A row is added by the commit that ends a room's table, and removed by the one that counts it.
CREATE TABLE room_reports (
    room TEXT NOT NULL,
    table_id TEXT NOT NULL,
    PRIMARY KEY (room, table_id)
) {clustered};

-- A browser that has opened someone's private link to a table or a room, whose id is `place`.
CREATE TABLE second_devices (
    visitor TEXT NOT NULL,
    place TEXT NOT NULL,
    person TEXT NOT NULL,
    PRIMARY KEY (visitor, place)
) {clustered};
CREATE INDEX second_devices_by_place ON second_devices (place);

ALTER TABLE tables ADD COLUMN room TEXT;
CREATE INDEX tables_by_room ON tables (room, finished) WHERE room IS NOT NULL;

-- A rematch that nobody has touched no longer counts as waiting.
UPDATE tables SET waiting_for = NULL
WHERE waiting_for IS NOT NULL AND move_count = 0 AND setup NOT LIKE '%"series":"' || id || '"%';
