-- When a chase ended, until its snapshots have been deleted.
ALTER TABLE chases ADD COLUMN ended_at REAL;
UPDATE chases
SET ended_at = (
    SELECT CASE WHEN json_valid(entry) THEN json_extract(entry, '$.at') END
    FROM log WHERE chase_id = id ORDER BY n DESC LIMIT 1
)
WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.outcome') = 'object' END;
CREATE INDEX chases_ended ON chases (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX chases_guilds ON chases (guild_id);

-- Servers that have removed the bot, and when it learnt so.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    at REAL NOT NULL
);

-- Inserting here stores a whole action in one statement: one transaction, and one trip to the database thread.
DROP VIEW actions;
CREATE VIEW actions (
    chase_id, channel_id, guild_id, rules, told, wake_at, ended_at, seating, state,
    n, interaction_id, user_id, other_id, entry, oldest_snapshot
) AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;

CREATE TRIGGER open_chase INSTEAD OF INSERT ON actions WHEN NEW.n = 1
BEGIN
    INSERT INTO log VALUES (NEW.chase_id, 1, NEW.interaction_id, NEW.user_id, NEW.other_id, NEW.entry);
    DELETE FROM snapshots WHERE chase_id =
        (SELECT id FROM chases WHERE channel_id = NEW.channel_id ORDER BY serial DESC LIMIT 1);
    INSERT INTO chases VALUES (
        NEW.chase_id, NEW.channel_id,
        1 + coalesce((SELECT max(serial) FROM chases WHERE channel_id = NEW.channel_id), 0),
        NEW.guild_id, NEW.rules, 0, NEW.wake_at, NEW.seating, NEW.state, NEW.ended_at
    );
    DELETE FROM departures WHERE guild_id = NEW.guild_id;
END;

CREATE TRIGGER play_on INSTEAD OF INSERT ON actions WHEN NEW.n > 1
BEGIN
    INSERT INTO log VALUES (NEW.chase_id, NEW.n, NEW.interaction_id, NEW.user_id, NEW.other_id, NEW.entry);
    INSERT INTO snapshots SELECT id, NEW.n, state FROM chases WHERE id = NEW.chase_id;
    DELETE FROM snapshots WHERE chase_id = NEW.chase_id AND n < NEW.oldest_snapshot;
    UPDATE chases
    SET told = NEW.told, wake_at = NEW.wake_at, ended_at = NEW.ended_at, seating = NEW.seating, state = NEW.state
    WHERE id = NEW.chase_id;
    -- Somebody is playing there, whatever the gateway said. Autoplay has no user.
    DELETE FROM departures WHERE guild_id = NEW.guild_id AND NEW.user_id IS NOT NULL;
END;

-- A user keeps their 25 newest drafts.
CREATE TRIGGER limit_drafts AFTER INSERT ON drafts
BEGIN
    DELETE FROM drafts WHERE id IN
        (SELECT id FROM drafts WHERE user_id = NEW.user_id ORDER BY id DESC LIMIT -1 OFFSET 25);
END;
