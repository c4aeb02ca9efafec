//! A [`Problem`] on the wire, as RFC 9457 has it.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::problem::Problem;

pub(crate) const MEDIA_TYPE: &str = "application/problem+json";

/// Why a request was refused (RFC 9457).
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemDocument<'a> {
    /// The code as a URI reference.
    #[schema(example = "/problems/invalid_field")]
    r#type: String,
    /// The same for every problem with this code.
    #[schema(example = "A field of the body is not valid")]
    title: &'a str,
    #[schema(example = 422)]
    status: u16,
    /// What a program should switch on. Later versions may add codes.
    code: &'a str,
    /// What went wrong and what to change, for a person.
    #[schema(example = "A password has 8 to 256 characters.")]
    detail: &'a str,
    /// The path of the offending field in the request's body.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, example = "password")]
    field: Option<&'a str>,
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(wait) = self.retry_after {
            let seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type(MEDIA_TYPE).json(ProblemDocument {
            r#type: format!("/problems/{}", self.code.name()),
            title: self.code.title(),
            status: self.code.status(),
            code: self.code.name(),
            detail: &self.detail,
            field: self.field.as_deref(),
        })
    }
}
