//! Reading faces from the camera or from files. While one is being lined up, it takes the easel's place.

use std::collections::VecDeque;

use glam::Vec2;
use web_sys::{Element, File, HtmlCanvasElement, HtmlInputElement, HtmlVideoElement, ImageBitmap};
use yew::prelude::*;

use super::source::{self, Camera};
use super::viewfinder::{self, Drag};
use crate::cube::{Face, Size};
use crate::play::cube::draft::ORDER;
use crate::play::cube::entry::Edit;
use crate::play::cube::photo::{Outline, face_named};
use crate::ui::controls::{alert, block, button, text};
use crate::ui::icons;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
    pub face: Face,
    /// Whether all the others have been entered.
    pub is_last_face: bool,
    pub on_edit: Callback<Edit>,
    pub children: Html,
}

pub enum Message {
    UseCamera,
    Opened(Option<Camera>),
    /// The camera's picture has come, or has changed its shape.
    VideoSized,
    Chose(Vec<File>),
    Decoded(Result<ImageBitmap, source::PhotoError>),
    Drag(Drag),
    Read,
    Close,
}

enum Source {
    Camera(Camera),
    File(ImageBitmap),
}

#[derive(Default)]
pub struct Photos {
    source: Option<Source>,
    /// Whether the source has yet to be put in its element.
    is_new: bool,
    /// Files to come, each with its face if the names tell.
    waiting: VecDeque<(File, Option<Face>)>,
    /// The picture's size, and where the face is in it. It is kept for the next picture of that size.
    lined_up: Option<(Vec2, Outline)>,
    held_corner: Option<usize>,
    trouble: Option<String>,
    video: NodeRef,
    canvas: NodeRef,
    grid: NodeRef,
}

impl Component for Photos {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::UseCamera => ctx.link().send_future(async { Message::Opened(Camera::open().await.ok()) }),
            Message::Opened(Some(camera)) => {
                self.lined_up = None;
                self.show(Source::Camera(camera));
            }
            Message::Opened(None) => {
                self.trouble =
                    Some("The camera was refused, or there is none. Choose photos of the faces instead.".into());
            }
            Message::VideoSized => {
                if let Some(video) = self.video.cast::<HtmlVideoElement>() {
                    self.fit(source::scaled(video.video_width(), video.video_height()));
                }
            }
            Message::Chose(files) => {
                self.waiting = in_order(files);
                self.next_file(ctx);
            }
            Message::Decoded(Ok(bitmap)) => {
                self.fit(source::scaled(bitmap.width(), bitmap.height()));
                self.show(Source::File(bitmap));
            }
            // The files after it would be taken for the wrong faces.
            Message::Decoded(Err(error)) => {
                self.close();
                self.trouble = Some(error.to_string());
            }
            Message::Drag(drag) => return self.drag(&drag).is_some(),
            Message::Read => _ = self.read(ctx),
            Message::Close => self.close(),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, props) = (ctx.link(), ctx.props());
        let Some(source) = &self.source else {
            let trouble = self.trouble.as_ref().map(|trouble| alert(trouble, Html::default()));
            return [props.children.clone(), offers(ctx), block("", trouble)].into_iter().collect();
        };
        let video = matches!(source, Source::Camera(_)).then(|| {
            html! { <video ref={self.video.clone()} autoplay=true playsinline=true onresize={link.callback(|_| Message::VideoSized)} /> }
        });
        let advice = if video.is_some() {
            "Line the face up with the grid, in even light."
        } else {
            "Drag the four corners to those of the face."
        };
        let grid = self.lined_up.map(|(picture, outline)| {
            viewfinder::grid(picture, outline, props.size, &self.grid, &link.callback(Message::Drag))
        });
        let read = button(format!("Read the {} face", props.face.word()), link.callback(|()| Message::Read));
        let buttons =
            [read.primary().enabled(grid.is_some()).view(), button("Close", link.callback(|()| Message::Close)).view()];
        html! {
            <>
                // Each keeps its place when it is absent, or Yew would make the video anew when the grid comes.
                <div class="viewfinder">
                    <canvas ref={self.canvas.clone()} hidden={video.is_some()} />
                    { video.unwrap_or_default() }
                    { grid.unwrap_or_default() }
                </div>
                { block("row", buttons) }
                { text("p", "note", &format!("{advice} The picture never leaves this device.")) }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        match (std::mem::take(&mut self.is_new), &self.source, self.video.cast::<HtmlVideoElement>()) {
            (true, Some(Source::Camera(camera)), Some(video)) => video.set_src_object(Some(&camera.0)),
            (true, Some(Source::File(bitmap)), _) => {
                _ = self.canvas.cast().map(|canvas| source::read_bitmap(bitmap, &canvas))
            }
            _ => {}
        }
    }
}

impl Photos {
    fn show(&mut self, source: Source) {
        (self.source, self.is_new, self.trouble) = (Some(source), true, None);
    }

    fn close(&mut self) {
        self.source = None;
        self.waiting.clear();
    }

    fn fit(&mut self, picture: Vec2) {
        self.lined_up =
            self.lined_up.filter(|&(size, _)| size == picture).or(Some((picture, Outline::within(picture))));
    }

    fn next_file(&mut self, ctx: &Context<Self>) {
        self.source = None;
        if let Some((file, face)) = self.waiting.pop_front() {
            face.into_iter().for_each(|face| ctx.props().on_edit.emit(Edit::Show(face)));
            ctx.link().send_future(async move { Message::Decoded(source::decode(&file).await) });
        }
    }

    fn drag(&mut self, drag: &Drag) -> Option<()> {
        let (picture, outline) = self.lined_up.as_mut()?;
        *outline = drag.apply(*picture, *outline, &mut self.held_corner, &self.grid.cast::<Element>()?)?;
        Some(())
    }

    fn read(&mut self, ctx: &Context<Self>) -> Option<()> {
        let (props, canvas) = (ctx.props(), self.canvas.cast::<HtmlCanvasElement>()?);
        let photo = match self.source.as_ref()? {
            Source::Camera(_) => source::read_video(&self.video.cast()?, &canvas)?,
            Source::File(bitmap) => source::read_bitmap(bitmap, &canvas)?,
        };
        props.on_edit.emit(Edit::Photo(photo.samples(self.lined_up?.1, props.size)));
        if props.is_last_face || matches!(self.source, Some(Source::File(_))) {
            self.next_file(ctx);
        }
        Some(())
    }
}

fn offers(ctx: &Context<Photos>) -> Html {
    let onchange = ctx.link().callback(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = input.files().iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
        // The same file may be chosen again.
        input.set_value("");
        Message::Chose(files)
    });
    html! {
        <div class="row">
            { button("Use the camera", ctx.link().callback(|()| Message::UseCamera)).icon(icons::CAMERA).view() }
            <label class="button upload">
                { "Choose photos" }
                <input class="unseen" type="file" accept="image/*" multiple=true {onchange} />
            </label>
        </div>
    }
}

/// Files go to the faces that their names tell, if all of them tell a different one, and else in the order given.
fn in_order(files: Vec<File>) -> VecDeque<(File, Option<Face>)> {
    let named =
        |face: Face| Some((files.iter().find(|file| face_named(&file.name()) == Some(face))?.clone(), Some(face)));
    let by_name: VecDeque<_> = ORDER.into_iter().filter_map(named).collect();
    let is_whole_cube = files.len() >= ORDER.len();
    if by_name.len() == files.len() {
        return by_name;
    }
    files.into_iter().zip(ORDER).map(|(file, face)| (file, is_whole_cube.then_some(face))).collect()
}
