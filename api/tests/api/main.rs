//! Tests of the real `parvis` binary, over HTTP and against PostgreSQL. One binary links faster
//! than many, and shares one database server.

mod support;
mod web_client;

mod accounts;
mod api_tokens;
mod architecture;
mod archive;
mod backup_schedule;
mod backups;
mod club_life;
mod clubs;
mod database;
mod database_tls;
mod doctor;
mod faults;
mod friends;
mod full_server;
mod languages;
mod leaked_keys;
mod limits;
mod lobby;
mod logins;
#[cfg(target_os = "linux")]
mod memory_caps;
mod metrics;
mod notifications;
mod oauth;
mod openapi;
mod operating;
mod operator;
mod outages;
mod personal_data;
mod plans;
mod private_database;
mod programs;
mod records;
mod releases;
mod requests;
mod settings;
mod shares;
mod simulate;
mod slow_play;
mod tournaments;
mod turns;
mod whole_games;
