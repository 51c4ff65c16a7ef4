-- A selection is any number of cells.
ALTER TABLE attendance ADD COLUMN selection TEXT;
UPDATE attendance SET selection = CAST(selected AS TEXT) WHERE selected IS NOT NULL;
ALTER TABLE attendance DROP COLUMN selected;
