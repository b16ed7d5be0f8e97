//! HTTP on the loopback address: one page, and the requests of `api`.

use std::convert::Infallible;
use std::net::{Ipv4Addr, TcpListener};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use percent_encoding::percent_decode_str;

use super::api::{Reply, Trouble};
use super::desk::Desk;
use super::guard::Guard;
use super::workshop::Workshop;
use crate::input::limits;
use crate::output::html::Page;
use crate::run;

const WAIT_AFTER_A_FAULT: Duration = Duration::from_millis(100);

type Request = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

pub struct Server {
    listener: TcpListener,
    guard: Guard,
}

struct Site {
    guard: Guard,
    page: Bytes,
    desk: Rc<Desk>,
}

impl Server {
    /// Port 0 is any free one.
    pub fn bind(port: u16) -> Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; name another with --port"))?;
        listener.set_nonblocking(true)?;
        let guard = Guard::new(listener.local_addr()?.port())?;
        Ok(Server { listener, guard })
    }

    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Until the process is ended.
    pub fn serve(self, workshop: Arc<Workshop>) -> Result<Infallible> {
        run::block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            let site = Rc::new(Site {
                guard: self.guard,
                page: Page::Live.into_bytes()?.into(),
                desk: Desk::new(workshop).into(),
            });
            loop {
                let Ok((stream, _)) = listener.accept().await else {
                    tokio::time::sleep(WAIT_AFTER_A_FAULT).await;
                    continue;
                };
                stream.set_nodelay(true).ok();
                let site = site.clone();
                // When the page hangs up, its request is dropped, and with that the engine's search.
                let service = service_fn(move |request| site.clone().respond(request));
                let mut builder = http1::Builder::new();
                builder.timer(TokioTimer::new());
                tokio::task::spawn_local(builder.serve_connection(TokioIo::new(stream), service));
            }
        })
    }
}

impl Site {
    async fn respond(self: Rc<Self>, request: Request) -> Result<Response, Infallible> {
        let (head, body) = request.into_parts();
        let path = match self.guard.admit(head.uri.path(), &head.headers) {
            Ok(path) => path,
            Err(refusal) => return Ok(text(StatusCode::FORBIDDEN, refusal.to_string())),
        };
        Ok(match (head.method, path) {
            (Method::GET, "/") => response(
                StatusCode::OK,
                "text/html; charset=utf-8",
                self.page.clone(),
            ),
            (Method::GET, "") => {
                let mut moved = text(StatusCode::TEMPORARY_REDIRECT, String::new());
                let place = format!("{}/", head.uri.path()).parse();
                moved
                    .headers_mut()
                    .insert(header::LOCATION, place.expect("it is the token"));
                moved
            }
            (Method::POST, "/api") => json(self.answer(body).await),
            (Method::POST, _) if let Some(name) = path.strip_prefix("/upload/") => {
                json(self.take_upload(name, body).await)
            }
            _ => text(StatusCode::NOT_FOUND, "There is no such page.".into()),
        })
    }

    async fn answer(&self, body: Incoming) -> Result<Reply, Trouble> {
        let bytes = read(body, limits::GAME_BYTES).await?;
        let request = serde_json::from_slice(&bytes)
            .map_err(|error| Trouble::plain(format!("this is no request: {error}")))?;
        self.desk.answer(request).await
    }

    async fn take_upload(&self, name: &str, body: Incoming) -> Result<Reply, Trouble> {
        let name = percent_decode_str(name).decode_utf8_lossy();
        let named = |trouble: Trouble| Trouble::plain(format!("{name}: {}", trouble.message));
        let bytes = read(body, limits::UPLOAD_BYTES).await.map_err(named)?;
        self.desk.take_upload(name.into(), bytes).await
    }
}

async fn read(body: Incoming, most: usize) -> Result<Bytes, Trouble> {
    let too_large = || Trouble::plain(format!("it is larger than the limit of {} MB", most >> 20));
    if body.size_hint().lower() > most as u64 {
        return Err(too_large());
    }
    match Limited::new(body, most).collect().await {
        Ok(whole) => Ok(whole.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(error) => Err(Trouble::plain(format!("it did not arrive whole: {error}"))),
    }
}

fn json(outcome: Result<Reply, Trouble>) -> Response {
    let (status, reply) = match outcome {
        Ok(reply) => (StatusCode::OK, reply),
        Err(trouble) => (StatusCode::UNPROCESSABLE_ENTITY, Reply::Trouble(trouble)),
    };
    let body = serde_json::to_vec(&reply).expect("a reply is plain data");
    response(status, "application/json", body.into())
}

fn text(status: StatusCode, words: String) -> Response {
    response(status, "text/plain; charset=utf-8", words.into())
}

fn response(status: StatusCode, content_type: &str, body: Bytes) -> Response {
    hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, content_type)
        .header(header::CACHE_CONTROL, "no-store")
        // The address holds the token. With no referrer at all, a browser would name no origin.
        .header(header::REFERRER_POLICY, "same-origin")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::X_FRAME_OPTIONS, "DENY")
        .body(Full::new(body))
        .expect("the headers are constant")
}
