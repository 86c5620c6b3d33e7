-- Within-subject blocks, questions during play, cells with files of their own, and outside managers.

ALTER TABLE participants ADD COLUMN block_order INTEGER NOT NULL DEFAULT 0; -- a place in the design's orders

ALTER TABLE turns ADD COLUMN block INTEGER NOT NULL DEFAULT 1;
ALTER TABLE turns ADD COLUMN no_attempt INTEGER NOT NULL DEFAULT 0; -- it counts as nothing under any label
ALTER TABLE turns ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;   -- as in detail, which results seldom read

ALTER TABLE answers ADD COLUMN block INTEGER NOT NULL DEFAULT 0; -- 0 outside the blocks
ALTER TABLE answers ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;  -- after whose reply it was asked; 0 unless during play

ALTER TABLE versions ADD COLUMN others TEXT NOT NULL DEFAULT 'null'; -- hashes of further documents by file name, as JSON

-- How each decision of an outside manager ended. The decision itself is in its turn's detail.
CREATE TABLE decisions (
    participant INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    turn        INTEGER NOT NULL,
    position    INTEGER NOT NULL, -- among the turn's decisions, from 0
    outcome     TEXT NOT NULL,
    PRIMARY KEY (participant, turn, position)
) STRICT, WITHOUT ROWID;
