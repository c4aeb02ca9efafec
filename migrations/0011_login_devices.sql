-- The `User-Agent` that a login was made with, by which its owner tells it from their others.
ALTER TABLE logins ADD COLUMN user_agent text;
