//! What happens before and after every handler. `routes` has their order.

mod address;
mod attending;
mod body;
mod finishing;
mod guarding;
mod reading;

use actix_web::{
    Error,
    dev::{ServiceRequest, ServiceResponse},
    web::Data,
};
pub use address::tidy_address;
pub use attending::attend;
pub use finishing::finish_response;
pub use guarding::guard;
pub use reading::read_request;

use super::{Site, error::WebError, extract};

type Passed = Result<ServiceResponse, Error>;

fn site_of(request: &ServiceRequest) -> Result<Data<Site>, WebError> {
    extract::site_of(request.request()).cloned()
}
