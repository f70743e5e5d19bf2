/** Marks a SQLite file as ours: "WTbl". */
export const APPLICATION_ID = 0x5754626c;

/** Stands for 32 random bytes. SQLite's own are not fit for a key on every system. */
export const NEW_KEY = '{new key}';

// What the triggers do to the standing of a word that has gained or lost an attempt.
const GAINED = `
  INSERT INTO standings (person_id, language, word) VALUES (new.person_id, new.language, new.word)
  ON CONFLICT DO UPDATE SET is_stale = 1;`;
const OLD_WORD = 'person_id = old.person_id AND language = old.language AND word = old.word';
const LOST = `
  UPDATE standings SET is_stale = 1 WHERE ${OLD_WORD};
  DELETE FROM standings WHERE ${OLD_WORD} AND NOT EXISTS (SELECT 1 FROM attempts WHERE ${OLD_WORD});`;

/**
 * Each step takes the database to the next version, and `user_version` counts those taken. A
 * released step never changes. Columns said to be JSON are part of the format too.
 */
export const MIGRATIONS: readonly string[] = [
  `
  -- One row, which counts the commits. It tells whether a backup is behind, or ahead.
  CREATE TABLE revision (
    n INTEGER NOT NULL,
    saved_at TEXT NOT NULL
  ) STRICT;
  INSERT INTO revision VALUES (0, '');

  -- The token in the host's link. It is this folder's, so a restore leaves it alone.
  CREATE TABLE host_token (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    token TEXT NOT NULL
  ) STRICT;

  -- One row for each person, at the family's table or in a class.
  CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    look TEXT NOT NULL, -- JSON
    ability REAL,
    handicaps TEXT, -- JSON, by game
    clock ANY, -- seconds for a turn, or 'off'; null for the table's
    former_names TEXT NOT NULL DEFAULT '[]', -- JSON
    merged_ids TEXT NOT NULL DEFAULT '[]', -- JSON
    newcomer INTEGER NOT NULL DEFAULT 0,
    namesake TEXT, -- JSON
    family_order INTEGER -- latest first; null for somebody who is only a pupil
  ) STRICT;

  -- The private key that sockets are sealed to. A restore brings it, so devices know the host.
  CREATE TABLE host_key (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    key TEXT NOT NULL CHECK (length(unhex(key)) IS 32) -- X25519, in hex
  ) STRICT;
  INSERT INTO host_key VALUES (1, '${NEW_KEY}');

  -- The people whom a device may act for.
  CREATE TABLE device_people (
    device_id TEXT NOT NULL, -- the SHA-256 of its token
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (device_id, person_id)
  ) STRICT;

  CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    archived_at TEXT, -- when its year was ended; it is then kept only for its results
    lists TEXT NOT NULL DEFAULT '[]', -- JSON: its own and its groups' last lists, which may have gone
    year_of TEXT -- the class that it went on as
  ) STRICT;

  -- The devices that come straight in, and those that were removed.
  CREATE TABLE admissions (
    device_id TEXT NOT NULL,
    class_id TEXT REFERENCES classes ON DELETE CASCADE, -- null for the family's table
    admission TEXT NOT NULL CHECK (admission IN ('admitted', 'removed'))
  ) STRICT;
  CREATE UNIQUE INDEX admissions_by_device ON admissions (device_id, ifnull(class_id, ''));

  CREATE TABLE pupils (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    position INTEGER NOT NULL,
    handicap TEXT, -- JSON
    register_name TEXT, -- for somebody who is also at the family's table
    spelling_group TEXT,
    PRIMARY KEY (class_id, person_id)
  ) STRICT;

  CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    started_at TEXT NOT NULL,
    language TEXT NOT NULL,
    list_name TEXT NOT NULL,
    list TEXT NOT NULL -- JSON
  ) STRICT;
  CREATE INDEX lessons_by_class ON lessons (class_id, started_at);

  -- One go at spelling a word. It is the person's, so it needs no lesson.
  CREATE TABLE attempts (
    n INTEGER PRIMARY KEY, -- in the order that they last changed
    key TEXT NOT NULL,
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    lesson_id TEXT REFERENCES lessons ON DELETE CASCADE,
    activity TEXT NOT NULL,
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    tries TEXT NOT NULL, -- JSON
    helped INTEGER NOT NULL,
    day TEXT NOT NULL, -- on the host's calendar
    asked TEXT, -- JSON; null in a lesson, whose lists have it
    UNIQUE (lesson_id, key)
  ) STRICT;
  CREATE INDEX attempts_by_word ON attempts (person_id, language, word, day);
  CREATE INDEX attempts_by_day ON attempts (person_id, day);
  CREATE UNIQUE INDEX attempts_at_home ON attempts (key) WHERE lesson_id IS NULL;

  -- The words that pupils laid at a lesson's tables.
  CREATE TABLE played_words (
    n INTEGER PRIMARY KEY,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    person_id TEXT REFERENCES people ON DELETE SET NULL,
    word TEXT NOT NULL,
    spelling TEXT,
    times INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX played_words_by_lesson ON played_words (lesson_id, word);

  -- A table or a room that is open, or saved to go on with.
  CREATE TABLE hosted (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL, -- 'lan', 'solo' or 'tutorial' for a table; 'room'; 'class-table'
    room_id TEXT REFERENCES hosted ON DELETE CASCADE,
    port INTEGER,
    saved_at TEXT NOT NULL,
    state TEXT NOT NULL -- JSON
  ) STRICT;

  -- The log and the turns of a table's present match.
  CREATE TABLE history (
    hosted_id TEXT NOT NULL REFERENCES hosted ON DELETE CASCADE,
    kind TEXT NOT NULL, -- 'log' or 'turn'
    n INTEGER NOT NULL, -- from 1
    entry TEXT NOT NULL, -- JSON
    PRIMARY KEY (hosted_id, kind, n)
  ) STRICT, WITHOUT ROWID;

  -- The latest requests that were applied, so that one sent again is not.
  CREATE TABLE requests (
    n INTEGER PRIMARY KEY,
    hosted_id TEXT NOT NULL REFERENCES hosted ON DELETE CASCADE,
    request TEXT NOT NULL,
    UNIQUE (hosted_id, request)
  ) STRICT;

  -- The score book.
  CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    finished_at TEXT NOT NULL,
    game TEXT NOT NULL,
    language TEXT NOT NULL,
    keywords TEXT NOT NULL, -- the game's title and the table's name, folded for searching
    summary TEXT NOT NULL, -- JSON
    record TEXT NOT NULL -- JSON; all else about a match is worked out from it
  ) STRICT;
  CREATE INDEX matches_by_date ON matches (finished_at, id, game, language, keywords);

  -- Who played in a match, as its record names them. The person may be another host's.
  CREATE TABLE match_players (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    name TEXT NOT NULL,
    bot TEXT,
    person_id TEXT
  ) STRICT;
  CREATE INDEX match_players_by_match ON match_players (match_id);
  CREATE INDEX match_players_by_name ON match_players (name, bot, person_id, match_id);

  -- The coach's figures for a match, which take time to work out.
  CREATE TABLE accuracies (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    app_version TEXT NOT NULL,
    seats TEXT NOT NULL -- JSON
  ) STRICT;

  -- A person's words to learn and their streak, in one language.
  CREATE TABLE diaries (
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    language TEXT NOT NULL,
    words TEXT NOT NULL, -- JSON
    done TEXT NOT NULL, -- JSON
    streak_days TEXT NOT NULL, -- JSON
    PRIMARY KEY (person_id, language)
  ) STRICT;

  -- A puzzle that a person has opened, with its progress and result.
  CREATE TABLE puzzle_plays (
    n INTEGER PRIMARY KEY, -- in the order that they last changed
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    language TEXT NOT NULL,
    date TEXT NOT NULL, -- empty for practice
    game TEXT NOT NULL,
    entry TEXT NOT NULL, -- JSON
    UNIQUE (person_id, language, date, game)
  ) STRICT;

  CREATE TABLE word_lists (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    use TEXT NOT NULL,
    favoured INTEGER NOT NULL,
    language TEXT NOT NULL,
    word_count INTEGER NOT NULL,
    unspellable TEXT, -- JSON
    words TEXT NOT NULL, -- sorted, one a line
    given BLOB NOT NULL -- word, spelling, note and clue, parted by tabs
  ) STRICT;

  CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
  ) STRICT;

  -- What was deleted for good, so that nothing brings it back.
  CREATE TABLE deletions (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    traces TEXT, -- JSON: the names to clear from the rest of the folder; null once that is done
    PRIMARY KEY (kind, id)
  ) STRICT;

  -- The files of earlier releases that have been read, so that none is imported twice.
  CREATE TABLE released_files (
    name TEXT NOT NULL,
    size INTEGER NOT NULL,
    modified_at TEXT NOT NULL,
    verdict TEXT NOT NULL, -- 'whole', 'damaged' or 'newer'
    PRIMARY KEY (name, size, modified_at)
  ) STRICT, WITHOUT ROWID;

  -- What the host has yet to be told, such as that a backup was used.
  CREATE TABLE notices (
    message TEXT PRIMARY KEY -- JSON
  ) STRICT;

  -- The attempts of an archived year, which count towards no standing.
  CREATE TABLE archived_attempts (
    n INTEGER NOT NULL,
    key TEXT NOT NULL,
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    activity TEXT NOT NULL,
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    tries TEXT NOT NULL, -- JSON
    helped INTEGER NOT NULL,
    day TEXT NOT NULL,
    asked TEXT -- JSON
  ) STRICT;
  CREATE INDEX archived_attempts_by_lesson ON archived_attempts (lesson_id, n);
  CREATE INDEX archived_attempts_by_person ON archived_attempts (person_id);

  -- The lists that a lesson's spelling groups had, beside the lesson's own.
  CREATE TABLE lesson_lists (
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    list_id TEXT NOT NULL,
    name TEXT NOT NULL,
    list TEXT NOT NULL, -- JSON
    PRIMARY KEY (lesson_id, list_id)
  ) STRICT;

  -- Each pupil's group and list in a lesson.
  CREATE TABLE lesson_pupils (
    lesson_id TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    spelling_group TEXT,
    list_id TEXT, -- null for the lesson's own
    PRIMARY KEY (lesson_id, person_id)
  ) STRICT;

  -- How well a person knows a word. It all follows from their attempts.
  CREATE TABLE standings (
    person_id TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    is_stale INTEGER NOT NULL DEFAULT 1, -- the rest has to be worked out again
    level INTEGER,
    day TEXT,
    misses INTEGER,
    run INTEGER,
    due INTEGER, -- in days since 1970
    asked TEXT, -- JSON
    PRIMARY KEY (person_id, language, word)
  ) STRICT;
  CREATE INDEX stale_standings ON standings (person_id) WHERE is_stale;
  CREATE INDEX standings_by_due ON standings (person_id, language, misses > 0, due);

  -- So that no merge, move, deletion, import or restore can leave a standing behind.
  CREATE TRIGGER attempt_added AFTER INSERT ON attempts BEGIN ${GAINED} END;
  CREATE TRIGGER attempt_changed AFTER UPDATE ON attempts BEGIN ${GAINED} ${LOST} END;
  CREATE TRIGGER attempt_removed AFTER DELETE ON attempts BEGIN ${LOST} END;

  -- The list that a person last practised at home. It may be a ready-made one, or have gone.
  CREATE TABLE practice_lists (
    person_id TEXT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    list_id TEXT NOT NULL
  ) STRICT;
  `,
];
