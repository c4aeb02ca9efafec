//! PgBouncer in transaction mode.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::support::{eventually, free_port, open_temp_dir, spawn};

/// PgBouncer will not run as root.
const NOBODY: u32 = 65_534;

pub(super) struct Pooler {
    pub(super) port: u16,
    process: Child,
    _dir: TempDir,
}

impl Pooler {
    pub(super) fn before(database_port: u16) -> Self {
        let (dir, port) = (open_temp_dir(), free_port());
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={database_port} user=parvis\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\npool_mode = transaction\ndefault_pool_size = 4\nserver_login_retry = 1\n"
        );
        std::fs::write(dir.path().join("pgbouncer.ini"), settings).unwrap();
        let mut command = Command::new("pgbouncer");
        command
            .arg("pgbouncer.ini")
            .current_dir(&dir)
            .stderr(Stdio::null());
        // SAFETY: it takes nothing and cannot fail.
        if unsafe { libc::geteuid() } == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        let process = spawn(command);
        eventually("PgBouncer listens", || {
            std::net::TcpStream::connect(("127.0.0.1", port)).ok()
        });
        Self {
            port,
            process,
            _dir: dir,
        }
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
