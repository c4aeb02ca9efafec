//! Tests of the real `parvis` binary, over HTTP and against PostgreSQL. One binary links faster
//! than many, and shares one database server.

mod support;

mod logins;
mod openapi;
mod lobby;
mod simulate;
mod slow_play;
mod turns;
mod whole_games;
