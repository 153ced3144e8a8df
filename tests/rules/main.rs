//! Native tests of everything below the browser. One binary, so that they link once.

mod cube_analysis;
mod cube_notation;
mod cube_session;
mod cube_solver;
mod links;
mod magic_catalog;
mod magic_engine;
mod magic_handles;
mod magic_routes;
mod magic_session;
mod magic_solid;
mod magic_text;
mod support;
