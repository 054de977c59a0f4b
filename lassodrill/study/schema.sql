-- A learner's history, format 1. Times are seconds since 1970, UTC.

CREATE TABLE exams (
    id INTEGER PRIMARY KEY,
    started REAL NOT NULL,
    minutes INTEGER NOT NULL,
    deadline REAL NOT NULL,
    seen REAL NOT NULL,  -- when the clock was last known to be running
    finished REAL
);

CREATE TABLE problems (
    id INTEGER PRIMARY KEY,
    opened REAL NOT NULL,
    exam INTEGER REFERENCES exams,
    template TEXT NOT NULL,
    level TEXT NOT NULL,
    reason TEXT NOT NULL,  -- why the tutor chose it
    record BLOB NOT NULL  -- the whole problem, so that no later change to its template touches it
);
CREATE INDEX problems_by_exam ON problems (exam);

CREATE TABLE drafts (
    problem INTEGER NOT NULL REFERENCES problems,
    letter TEXT NOT NULL,
    typed TEXT NOT NULL,
    PRIMARY KEY (problem, letter)
) WITHOUT ROWID;

CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    problem INTEGER NOT NULL REFERENCES problems,
    letter TEXT NOT NULL,
    objective INTEGER NOT NULL,
    parts INTEGER NOT NULL,  -- how many parts of the problem test this objective
    at REAL NOT NULL,
    action TEXT NOT NULL,
    typed TEXT NOT NULL,
    verdict TEXT,
    credit REAL,
    mistake TEXT,
    evidence REAL
);
CREATE INDEX steps_by_problem ON steps (problem, objective);
