//! Telling of what went wrong, above whichever view is on show.

use yew::prelude::*;

use super::{Message, Shell};
use crate::play::Session;
use crate::ui::app::Route;
use crate::ui::controls::{alert, dismiss, sending};
use crate::ui::storage;
use crate::words::{listed, names, say};

impl<S: Session, R: Route> Shell<S, R> {
    /// The `content` of the route, under whatever went wrong on the way to it.
    pub fn with_alerts(&self, content: Html) -> Html {
        let unstored: Vec<String> = storage::unstored()
            .into_iter()
            .filter(|what| !self.known_unstored.contains(what))
            .map(names::stored)
            .collect();
        let unstored = (!unstored.is_empty()).then(|| say!(storage.refused, things = listed(&unstored)));
        let alerts = [(self.trouble.clone(), Message::DismissTrouble), (unstored, Message::DismissUnstored)];
        let alerts = alerts
            .into_iter()
            .filter_map(|(words, message)| Some(alert(words?, dismiss(sending(&self.on_message, message)))));
        // The key keeps one view's components from being used again for another's.
        html! {
            <>
                <div key="alerts" class="alerts">{ for alerts }</div>
                <div key={format!("{:?}", self.route)}>{ content }</div>
            </>
        }
    }
}
