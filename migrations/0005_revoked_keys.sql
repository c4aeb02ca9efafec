-- When the operator declared that the private key had leaked. Nothing that it signed is accepted
-- as a token from then on, and verifiers are told.
ALTER TABLE signing_keys ADD COLUMN revoked_at timestamptz;
