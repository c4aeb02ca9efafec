//! The component sets that games were created with.

use parvis_domain::internal::canonical::Digest;
use parvis_domain::internal::engine::ComponentSet;

use crate::database::Sql;
use crate::store::Result;

pub(crate) async fn insert(db: &impl Sql, set: &ComponentSet) -> Result<()> {
    let sql = "INSERT INTO component_sets (hash, body) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    db.execute(sql, &[&set.hash().0.as_slice(), &set.json().to_string()])
        .await
        .map(drop)
}

pub(crate) async fn body(db: &impl Sql, hash: Digest) -> Result<Option<String>> {
    let row = db
        .row(
            "SELECT body FROM component_sets WHERE hash = $1",
            &[&hash.0.as_slice()],
        )
        .await?;
    Ok(row.map(|row| row.get(0)))
}
