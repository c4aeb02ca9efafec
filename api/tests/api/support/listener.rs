//! A reader of server-sent events.

use std::io::{BufRead, BufReader, Lines};

use reqwest::Method;
use reqwest::blocking::Response;
use serde_json::Value;

use super::Client;

#[derive(Debug, Default)]
pub(crate) struct Event {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) data: Value,
}

/// Ends when the server closes the stream.
pub(crate) struct Listener(Lines<BufReader<Response>>);

impl Listener {
    #[track_caller]
    pub(crate) fn open(client: &Client, path: &str) -> Self {
        let response = client.request(Method::GET, path).send().unwrap();
        assert_eq!(response.status(), 200, "{:?}", response.text());
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self(BufReader::new(response).lines())
    }

    /// The next event, which must have this name.
    #[track_caller]
    pub(crate) fn expect(&mut self, name: &str) -> Event {
        let event = self.next().expect("the stream is open");
        assert_eq!(event.name, name, "{}", event.data);
        event
    }
}

impl Iterator for Listener {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let (mut event, mut comments) = (Event::default(), 0);
        loop {
            match self.0.next()?.unwrap().split_once(": ") {
                Some(("event", name)) => event.name = name.to_owned(),
                Some(("id", id)) => event.id = Some(id.to_owned()),
                Some(("data", data)) => event.data = serde_json::from_str(data).unwrap(),
                Some(_) => comments += 1,
                None if event.name.is_empty() => assert!(comments < 4, "no event came"),
                None => return Some(event),
            }
        }
    }
}
