//! Tasks on signing keys.

use crate::app::App;
use crate::store::keys::KeyPurpose;

pub(super) async fn rotate(app: &App) -> anyhow::Result<()> {
    for purpose in KeyPurpose::ALL {
        let kid = app.keys.rotate(purpose, app.clock.now()).await?;
        println!("New key for {}: {kid}", purpose.name());
    }
    Ok(())
}
