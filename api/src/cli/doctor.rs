//! `parvis doctor`

use anyhow::ensure;
use lettre::Address;
use tokio::runtime::Runtime;

use crate::app::App;
use crate::database::PostgresInstance;
use crate::doctor::{Finding, Level, backups, database, mail, queues, site};
use crate::settings::Settings;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Send a test mail to this address.
    #[arg(long, value_name = "ADDRESS", value_parser = |text: &str| text.trim().parse::<Address>())]
    mail_to: Option<Address>,

    #[command(flatten)]
    settings: Settings,
}

/// Prints each subject as soon as it is checked, since a silent host can hold up the next.
#[derive(Default)]
struct Report {
    problems: usize,
}

impl Report {
    fn add(&mut self, subject: &str, findings: Result<Vec<Finding>, impl Into<anyhow::Error>>) {
        println!("{subject}");
        let findings = findings.unwrap_or_else(|error| {
            let fact = format!("It cannot be checked: {:#}.", error.into());
            let remedy =
                "Give this command the server's own settings and user, and mend what that names.";
            vec![Finding::problem(fact, remedy)]
        });
        for finding in findings {
            let level = match finding.level {
                Level::Fine => "ok",
                Level::Warning => "warning",
                Level::Problem => "PROBLEM",
            };
            self.problems += usize::from(finding.level == Level::Problem);
            println!("  {level:<8} {}", finding.fact);
            if let Some(remedy) = finding.remedy {
                println!("  {:<8} {remedy}", "");
            }
        }
    }
}

pub(super) fn run(Arguments { mail_to, settings }: Arguments) -> anyhow::Result<()> {
    let (runtime, mut report) = (Runtime::new()?, Report::default());
    let site = runtime.block_on(site::check(settings.public_url.as_ref(), &settings.listen));
    report.add("Public URL", anyhow::Ok(site));
    if let Err(error) = check_data(&runtime, &mut report, &settings, mail_to.as_ref()) {
        report.add("Database, backups, queues and mail", Err(error));
    }
    ensure!(report.problems == 0, "problems found: {}", report.problems);
    Ok(())
}

/// All that needs the database. It is not migrated, since an older server may still be using it.
fn check_data(
    runtime: &Runtime,
    report: &mut Report,
    settings: &Settings,
    mail_to: Option<&Address>,
) -> anyhow::Result<()> {
    let instance = PostgresInstance::open_existing(&settings.database)?;
    let schema = instance.check_schema();
    runtime.block_on(async {
        let (db, clock) = (instance.pool()?, &settings.clock);
        let findings = database::check(&db, instance.is_behind_pooler()).await;
        report.add(&format!("Database: {instance}"), findings);
        if let Err(error) = schema {
            report.add("Backups, queues and mail", Err(error));
            return Ok(());
        }
        report.add(
            "Backups",
            backups::check(&settings.backups, &db, clock.now()).await,
        );
        report.add("Queues", queues::check(&db, clock.now()).await);
        let mail = async {
            let app = App::new(settings, settings.site(), db.clone()).await?;
            anyhow::Ok(mail::check(&app.notifier, &db, mail_to, clock.now()).await?)
        };
        report.add("Mail", mail.await);
        Ok(())
    })
}
