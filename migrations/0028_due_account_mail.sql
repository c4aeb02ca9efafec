-- Mail about accounts goes before a backlog of notices, so it must be found without reading that.
CREATE INDEX mail_queue_account_due ON mail_queue (due_at) WHERE due_at IS NOT NULL AND address IS NOT NULL;
