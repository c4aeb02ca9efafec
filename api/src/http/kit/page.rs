//! Lists, a page at a time.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use parvis_domain::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::problem::Problem;
use crate::platform::error::Code;

const DEFAULT_LIMIT: usize = 50;
const MAX_LIMIT: usize = 200;

/// Part of a list.
#[derive(Serialize, ToSchema)]
pub(crate) struct Page<T> {
    pub(crate) items: Vec<T>,
    /// The `cursor` that gets the next page; null on the last.
    #[schema(required)]
    pub(crate) next: Option<String>,
}

impl<T> Page<T> {
    /// A list that is never long enough to need a second page.
    pub(crate) fn whole(items: Vec<T>) -> Self {
        Self { items, next: None }
    }

    /// Cuts a page from `items`, which were fetched with a limit one higher than `limit`.
    /// `position` gives an item's sort key, which [`PageQuery::after`] hands back.
    pub(crate) fn cut<Key: Serialize>(
        mut items: Vec<T>,
        limit: usize,
        position: impl Fn(&T) -> Key,
    ) -> Self {
        let more = items.len() > limit;
        items.truncate(limit);
        let next = items.last().filter(|_| more).map(|last| {
            let key = serde_json::to_vec(&position(last)).expect("a sort key is plain data");
            BASE64_URL_SAFE_NO_PAD.encode(key)
        });
        Self { items, next }
    }
}

/// Taken as a `Query<PageQuery>` of its own, beside any other query of the handler.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct PageQuery {
    /// The `next` of the page before.
    cursor: Option<String>,
    /// The most items to return.
    #[param(value_type = Option<usize>, minimum = 1, maximum = 200, default = 50)]
    limit: Option<String>,
}

impl PageQuery {
    pub(crate) fn limit(&self) -> Result<usize, Problem> {
        let given = self.limit.as_deref().map(str::trim);
        match given.filter(|text| !text.is_empty()).map(str::parse) {
            None => Ok(DEFAULT_LIMIT),
            Some(Ok(limit @ 1..=MAX_LIMIT)) => Ok(limit),
            _ => Err(Problem::new(
                Code::InvalidQuery,
                text!("api-page-limit", most = MAX_LIMIT),
            )),
        }
    }

    /// The page that is asked for, of a list that is held whole and sorted by `position`.
    pub(crate) fn of_sorted<T, Key: Ord + Serialize + DeserializeOwned>(
        &self,
        mut all: Vec<T>,
        position: impl Fn(&T) -> Key,
    ) -> Result<Page<T>, Problem> {
        let after = self.after::<Key>()?;
        all.retain(|item| Some(position(item)) > after);
        Ok(Page::cut(all, self.limit()?, position))
    }

    /// The sort key of the last item that the caller has seen.
    pub(crate) fn after<Key: DeserializeOwned>(&self) -> Result<Option<Key>, Problem> {
        let decode = |cursor| {
            let bytes = BASE64_URL_SAFE_NO_PAD.decode(cursor).ok();
            bytes
                .and_then(|bytes| serde_json::from_slice(&bytes).ok())
                .ok_or_else(|| Problem::new(Code::InvalidQuery, text!("api-page-cursor")))
        };
        self.cursor
            .as_deref()
            .filter(|cursor| !cursor.is_empty())
            .map(decode)
            .transpose()
    }
}
