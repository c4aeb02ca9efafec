-- True for a table of a duplicate round until the round's last table has ended.
ALTER TABLE games ADD sealed boolean NOT NULL DEFAULT false;
