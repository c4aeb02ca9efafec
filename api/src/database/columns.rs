//! Many rows as a statement's parameters, an array for each column.
//!
//! A column's name, type and values are given together, and both the SQL and the parameters are
//! made from that one list, so that they cannot get out of step.

use tokio_postgres::types::ToSql;

pub(crate) struct Columns<'a>(Vec<Column<'a>>);

struct Column<'a> {
    name: &'static str,
    sql_type: &'static str,
    values: Box<dyn ToSql + Send + Sync + 'a>,
}

pub(crate) struct ColumnsBuilder<'a, Row> {
    rows: &'a [Row],
    columns: Vec<Column<'a>>,
}

impl<'a> Columns<'a> {
    pub(crate) fn of<Row>(rows: &'a [Row]) -> ColumnsBuilder<'a, Row> {
        let columns = Vec::new();
        ColumnsBuilder { rows, columns }
    }

    /// Such as `game_id, seq`.
    pub(crate) fn names(&self) -> String {
        let names: Vec<_> = self.0.iter().map(|column| column.name).collect();
        names.join(", ")
    }

    /// For each part a `SELECT` that gives its rows, from the [`parameters`](Self::parameters).
    /// `unnest` stands in the select list, since in `FROM` it would copy each array first.
    ///
    /// PostgreSQL keeps a statement's plan only if one made for the actual values looks no cheaper.
    /// Short arrays always look cheaper, so a lone change would be planned each time, which costs more
    /// than storing it. A subquery hides the first array's length.
    pub(crate) fn selects<const N: usize>(parts: &[Self; N]) -> [String; N] {
        let mut numbers = 1..;
        parts.each_ref().map(|part| {
            let columns = part.0.iter().zip(&mut numbers).enumerate();
            let list = columns.map(
                |(index, (Column { name, sql_type, .. }, number))| match index {
                    0 => format!("unnest((SELECT ${number}::{sql_type}[])) AS {name}"),
                    _ => format!("unnest(${number}::{sql_type}[]) AS {name}"),
                },
            );
            format!("SELECT {}", list.collect::<Vec<_>>().join(", "))
        })
    }

    pub(crate) fn parameters(parts: &[Self]) -> Vec<&(dyn ToSql + Sync)> {
        let columns = parts.iter().flat_map(|part| &part.0);
        columns.map(|column| &*column.values as _).collect()
    }
}

impl<'a, Row> ColumnsBuilder<'a, Row> {
    pub(crate) fn with<T: ToSql + Send + Sync + 'a>(
        mut self,
        name: &'static str,
        sql_type: &'static str,
        value: impl Fn(&'a Row) -> T,
    ) -> Self {
        self.columns.push(Column {
            name,
            sql_type,
            values: Box::new(self.rows.iter().map(value).collect::<Vec<T>>()),
        });
        self
    }

    pub(crate) fn done(self) -> Columns<'a> {
        Columns(self.columns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parameters_are_numbered_through_all_parts_in_the_order_of_their_values() {
        let (pairs, flags) = ([(1, "a"), (2, "b")], [true]);
        let parts = [
            Columns::of(&pairs)
                .with("number", "int4", |pair| pair.0)
                .with("letter", "text", |pair| pair.1)
                .done(),
            Columns::of(&flags).with("flag", "bool", |flag| flag).done(),
        ];
        assert_eq!(
            Columns::selects(&parts),
            [
                "SELECT unnest((SELECT $1::int4[])) AS number, unnest($2::text[]) AS letter",
                "SELECT unnest((SELECT $3::bool[])) AS flag"
            ]
        );
        let values = format!("{:?}", Columns::parameters(&parts));
        assert_eq!(values, r#"[[1, 2], ["a", "b"], [true]]"#);
        assert_eq!(parts[0].names(), "number, letter");
    }
}
