-- A selection is any number of cells.
ALTER TABLE attendance ADD COLUMN selection TEXT;
UPDATE attendance SET selection = CAST(selected AS TEXT) WHERE selected IS NOT NULL;
ALTER TABLE attendance DROP COLUMN selected;

-- What a list says about the players, as JSON. An older table gets its card when it is first listed.
ALTER TABLE tables ADD COLUMN card TEXT;

-- Where a table stands in a visitor's list: on shelf 0 if other people wait for them there, 1 if
-- only the game does, 2 if it is in play and 3 if it is finished, and there by its last change.
-- Shelf 4 is not listed: it is for tables with no move and no guest. A move does not rewrite these,
-- but sets `relist`.
ALTER TABLE attendance ADD COLUMN shelf BIGINT NOT NULL DEFAULT 2;
ALTER TABLE attendance ADD COLUMN listed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN relist BIGINT NOT NULL DEFAULT 0;
DROP INDEX attendance_by_visitor;
UPDATE attendance SET listed_at = changed_at, shelf = CASE
    WHEN (SELECT count(*) FROM attendance AS everyone WHERE everyone.table_number = number) > 1
        THEN CASE WHEN waiting_for = person THEN 0 ELSE 2 + finished END
    WHEN move_count = 0 THEN 4
    WHEN waiting_for = person THEN 1
    ELSE 2 + finished END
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
    browser TEXT NOT NULL,
    PRIMARY KEY (place, person, kind)
) {clustered};
CREATE INDEX guest_work_by_browser ON guest_work (browser);

-- A new name erases the one before, and these find it without going over those that are blank already.
CREATE INDEX table_names ON events (table_number, seat) WHERE kind = 'name' AND body <> '';
DROP INDEX room_names;
CREATE INDEX room_names ON room_events (room, member) WHERE kind = 'name' AND body <> '';

-- A claim whose table was finished in time now stays, because streaks are counted from those.
INSERT INTO claims (visitor, leaderboard, table_id, closes_at)
SELECT visitor, leaderboard, id, ranked_at + 1 FROM attendance JOIN tables ON number = table_number
WHERE visitor IS NOT NULL AND leaderboard LIKE '%/%'
ON CONFLICT DO NOTHING;

-- A visitor can have several browsers, and what a link or a PIN lets in is one browser.
ALTER TABLE second_devices RENAME COLUMN visitor TO browser;
-- A room's link now holds even in a browser that is someone else there. Those opened earlier did not, and still don't.
DELETE FROM second_devices WHERE EXISTS (SELECT 1 FROM room_people WHERE room = place AND visitor = browser);

-- A browser that has made or used a link for another device. Any other is simply the visitor of its cookie.
CREATE TABLE devices (
    browser TEXT PRIMARY KEY,
    -- How often it has been signed out of its own visitor, and so has become a new one.
    restarts BIGINT NOT NULL DEFAULT 0,
    -- Its own visitor, once that has made a link.
    own TEXT,
    -- The visitor that it is instead, and their token, which only this browser's cookie can unseal.
    linked_to TEXT,
    sealed TEXT
);
CREATE INDEX devices_by_own ON devices (own) WHERE own IS NOT NULL;
CREATE INDEX devices_by_link ON devices (linked_to) WHERE linked_to IS NOT NULL;

-- A visitor's one link for other devices. Only the link can unseal their token.
CREATE TABLE device_links (
    visitor TEXT PRIMARY KEY,
    link TEXT NOT NULL UNIQUE,
    sealed TEXT NOT NULL,
    -- The name and the settings that go along.
    carried TEXT NOT NULL,
    made_at BIGINT NOT NULL
);

-- Who a visitor is in a room after giving up the person that their token makes them there.
CREATE TABLE fresh_starts (
    visitor TEXT NOT NULL,
    room TEXT NOT NULL,
    person TEXT NOT NULL,
    PRIMARY KEY (visitor, room)
) {clustered};
CREATE INDEX fresh_starts_by_room ON fresh_starts (room);

-- `member` finds a person's name without a replay. `wrong_tries` counts wrong PINs running.
ALTER TABLE room_people ADD COLUMN member BIGINT;
ALTER TABLE room_people ADD COLUMN wrong_tries BIGINT NOT NULL DEFAULT 0;
-- When they last made any request to the site. `seen_at` is only for the room and its tables.
ALTER TABLE room_people ADD COLUMN present_at BIGINT NOT NULL DEFAULT 0;
UPDATE room_people SET member = joined.latest
FROM (SELECT room AS place, body, max(member) AS latest FROM room_events WHERE kind = 'join' GROUP BY room, body) AS joined
WHERE joined.place = room AND joined.body = person;

-- Finds a member's tables, for a browser that is signed in as them.
ALTER TABLE attendance ADD COLUMN in_room BIGINT NOT NULL DEFAULT 0;
UPDATE attendance SET in_room = 1 WHERE table_number IN (SELECT number FROM tables WHERE room IS NOT NULL);
CREATE INDEX attendance_by_member ON attendance (person) WHERE in_room = 1;

-- The event with which the present turn began, and its time.
ALTER TABLE tables ADD COLUMN turn_seq BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN turn_began_at BIGINT NOT NULL DEFAULT 0;
UPDATE tables SET turn_began_at = changed_at WHERE waiting_for IS NOT NULL;
-- How far the person has seen the table. It is null while someone who was put there has not come.
ALTER TABLE attendance ADD COLUMN seen_seq BIGINT DEFAULT 0;

CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    browser TEXT NOT NULL,
    visitor TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    made_at BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_browser ON push_subscriptions (browser);
CREATE INDEX push_subscriptions_by_visitor ON push_subscriptions (visitor);

-- One that has been dealt with has no `due_at`. It stays while its turn lasts, so that there is no second.
CREATE TABLE alerts (
    table_id TEXT NOT NULL,
    turn_seq BIGINT NOT NULL,
    is_reminder BIGINT NOT NULL,
    endpoint TEXT NOT NULL,
    person TEXT NOT NULL,
    due_at BIGINT,
    tries BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, turn_seq, is_reminder, endpoint)
);
CREATE INDEX alerts_by_time ON alerts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX alerts_by_endpoint ON alerts (endpoint);

-- A `solver` is a visitor, or a member of a room who has no browser of their own. `solved_at` is the latest time.
CREATE TABLE solved_puzzles (
    solver TEXT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    solved_at BIGINT NOT NULL,
    PRIMARY KEY (solver, game, number)
) {clustered};

-- The days on which they solved a puzzle of that day.
CREATE TABLE puzzle_days (
    solver TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (solver, day)
) {clustered};

-- The owner's lists are searched and counted in these alone, which are far narrower than the rows.
-- A deleted table has no game.
CREATE INDEX kept_tables ON tables (number, names, game) WHERE game <> '';
CREATE INDEX ranked_tables ON tables (number, names, leaderboard) WHERE leaderboard IS NOT NULL;
CREATE INDEX rooms_by_age ON rooms (opened_at, id, title);
