//! What all of the server's threads share.

use std::sync::{Arc, Mutex};

use tracing::error;

use super::library::Library;
use super::reviewer::Reviewer;
use crate::run::gradebook::Gradebook;
use crate::run::{self, Settings};
use crate::sys::os;

pub struct Workshop {
    pub(super) library: Library,
    pub(super) gradebook: Gradebook,
    pub(super) reviewer: Reviewer,
    pub(super) settings: Settings,
    /// Of the inputs on the command line.
    pub(super) faults: Mutex<Vec<String>>,
}

impl Workshop {
    /// Starts the thread that reviews.
    pub fn start(library: Library, settings: Settings) -> Arc<Workshop> {
        let workshop = Arc::new(Workshop {
            gradebook: Gradebook::of_library(library.folder()),
            library,
            reviewer: Reviewer::default(),
            settings,
            faults: Mutex::default(),
        });
        let own = workshop.clone();
        std::thread::spawn(move || {
            // The first list of the library is then ready when the page asks for it.
            own.library.scan();
            os::give_way_to_other_threads();
            let outcome = run::block_on(async {
                own.reviewer.work(&own.library, &own.settings).await;
                Ok(())
            });
            if let Err(problem) = outcome {
                error!("no game can be reviewed: {problem:#}");
            }
        });
        workshop
    }
}
