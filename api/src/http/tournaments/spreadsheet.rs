//! The standings as CSV.

use actix_web::http::header::ContentDisposition;
use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, get};
use parvis_domain::internal::text::Reader;
use parvis_domain::internal::tournament::TournamentView;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{TournamentPath, reader};
use crate::app::App;
use crate::http::kit::{Answer, MaybeCaller};
use crate::http::problem::Problem;
use crate::platform::variants;

const COLUMNS: [&str; 9] = [
    "rank",
    "name",
    "points",
    "wins",
    "opposition",
    "score",
    "final_rank",
    "withdrawn",
    "user_id",
];

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(get_standings_csv);
}

/// What a spreadsheet in English or Russian reads as a truth value, in either case.
const BOOLEANS: [&str; 4] = ["true", "false", "истина", "ложь"];

/// Quoted or not, a spreadsheet may take a cell that begins with a sign for a formula, and one with a digit
/// anywhere for a number or a date, such as `Jan 5` or `MARCH1`. An apostrophe in front keeps it text.
fn as_text(name: String) -> String {
    let is_safe = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !BOOLEANS.contains(&name.to_lowercase().as_str());
    match is_safe {
        true => name,
        false => format!("'{name}"),
    }
}

fn write(tournament: &TournamentView) -> anyhow::Result<Vec<u8>> {
    // Without a byte order mark, Excel does not read it as UTF-8.
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rounds = (1..=tournament.summary.round).map(|round| format!("round_{round}"));
    csv.write_record(COLUMNS.map(str::to_owned).into_iter().chain(rounds))?;
    for line in &tournament.standings {
        let cells = [
            line.rank.to_string(),
            as_text(
                Reader::current()
                    .language
                    .say(&line.person.name)
                    .into_owned(),
            ),
            line.points.to_string(),
            line.wins.to_string(),
            line.opposition.to_string(),
            line.score.to_string(),
            line.final_rank
                .map(|rank| rank.to_string())
                .unwrap_or_default(),
            line.withdrawn.map(variants::name).unwrap_or_default(),
            line.person.user_id.to_string(),
        ];
        let rounds = line
            .rounds
            .iter()
            .map(|cell| cell.points.map(|points| points.to_string()));
        csv.write_record(
            cells
                .into_iter()
                .chain(rounds.map(Option::unwrap_or_default)),
        )?;
    }
    Ok(csv.into_inner()?)
}

/// Get the standings as CSV
///
/// A row for each entrant, with the points of each round. It is UTF-8 with a byte order mark. A name
/// has an apostrophe in front, so that a spreadsheet keeps it text, if it does not begin with a letter,
/// has a digit, or is the English or Russian word for true or false.
#[utoipa::path(tag = "tournaments", security((), ("bearer" = [])), params(TournamentPath), responses(
    (status = 200, description = "The standings, the best first.", body = String, content_type = "text/csv",
     headers(("Content-Disposition" = String, description = "A name for the file."))),
))]
#[get("/v1/tournaments/{id}/standings.csv")]
async fn get_standings_csv(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<TournamentPath>,
) -> Answer {
    let written = (app.tournaments).show(path.id, reader(&caller)?, |view| write(&view));
    let body = written.await?.map_err(Problem::internal)?;
    let file = ContentDisposition::attachment(format!("standings-{}.csv", path.id));
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header(file)
        .body(body))
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_a_name_that_a_spreadsheet_could_convert_gets_an_apostrophe() {
        for name in [
            "=A1",
            "007",
            "TRUE",
            "False",
            "Истина",
            "ЛОЖЬ",
            "Jan 5",
            "MARCH1",
            "янв.27",
        ] {
            assert_eq!(as_text(name.to_owned()), format!("'{name}"));
        }
        for name in ["Anna", "Анна", "Jan", "True Blue", "Anne-Marie"] {
            assert_eq!(as_text(name.to_owned()), name);
        }
    }
}
