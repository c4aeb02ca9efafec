-- The mail server's latest refusal that did not blame the address. It is cleared when a mail is taken.
ALTER TABLE mailboxes
    ADD COLUMN refused_address text,
    ADD COLUMN refusal         text,
    ADD COLUMN refused_at      timestamptz;
