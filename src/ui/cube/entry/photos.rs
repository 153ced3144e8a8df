//! Reading faces from the camera or from files. While one is being lined up, it takes the face_editor's place.

use std::rc::Rc;

use glam::Vec2;
use web_sys::{Element, File, HtmlCanvasElement, HtmlInputElement, HtmlVideoElement, ImageBitmap};
use yew::prelude::*;

use super::source::{self, Camera};
use super::viewfinder::{self, Drag};
use crate::cube::{Face, Sample};
use crate::play::cube::batch::Batch;
use crate::play::cube::draft::Draft;
use crate::play::cube::entry::{Edit, face_after};
use crate::play::cube::photo::{Outline, look_alike};
use crate::ui::controls::{alert, block, button, text};
use crate::ui::{browser, icons};
use crate::words::{names, say, sentences};

/// Nobody turns a cube and lines it up again sooner.
const DOUBLE_TAP_MS: f64 = 2000.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Rc<Draft>,
    pub face: Face,
    pub on_edit: Callback<Edit>,
    pub children: Html,
}

pub enum Message {
    UseCamera,
    Opened(Option<Camera>),
    /// The camera's picture has come, or has changed its shape.
    VideoSized,
    Chose(Vec<File>),
    Decoded(Result<ImageBitmap, String>, File),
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
    batch: Batch<File>,
    /// What the camera last read, and when.
    last_shot: Option<(Vec<Sample>, f64)>,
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
                (self.lined_up, self.batch) = (None, Batch::default());
                self.show(Source::Camera(camera));
            }
            Message::Opened(None) => {
                self.trouble = Some(say!(photos.no_camera));
            }
            Message::VideoSized => {
                if let Some(video) = self.video.cast::<HtmlVideoElement>() {
                    self.fit(source::scaled(video.video_width(), video.video_height()));
                }
            }
            Message::Chose(files) => {
                let named = files.into_iter().map(|file| (file.clone(), file.name())).collect();
                self.batch = Batch::new(named, &ctx.props().draft, ctx.props().face);
                self.show_current_file(ctx);
            }
            // Undo has brought another file back meanwhile.
            Message::Decoded(_, file) if self.batch.current().is_none_or(|(current, _)| *current != file) => {}
            Message::Decoded(Ok(bitmap), _) => {
                self.fit(source::scaled(bitmap.width(), bitmap.height()));
                self.show(Source::File(bitmap));
            }
            // The files after it would be taken for the wrong faces.
            Message::Decoded(Err(error), _) => {
                self.close();
                self.trouble = Some(error);
            }
            Message::Drag(drag) => return self.drag(&drag).is_some(),
            Message::Read => _ = self.read(ctx),
            Message::Close => self.close(),
        }
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let draft = &ctx.props().draft;
        if !Rc::ptr_eq(draft, &old.draft) && self.batch.follow_undo(draft) {
            self.show_current_file(ctx);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, props) = (ctx.link(), ctx.props());
        let Some(source) = &self.source else {
            let trouble = self.trouble.as_ref().map(|trouble| alert(trouble.clone(), Html::default()));
            return [props.children.clone(), offers(ctx), block("", trouble)].into_iter().collect();
        };
        let video = matches!(source, Source::Camera(_)).then(|| {
            html! { <video ref={self.video.clone()} autoplay=true playsinline=true onresize={link.callback(|_| Message::VideoSized)} /> }
        });
        let advice = if video.is_some() { say!(photos.line_up) } else { say!(photos.drag_corners) };
        let grid = self.lined_up.map(|(picture, outline)| {
            viewfinder::grid(picture, outline, props.draft.size(), &self.grid, &link.callback(Message::Drag))
        });
        let read =
            button(say!(photos.read_face, face = names::face(props.face.side())), link.callback(|()| Message::Read));
        let buttons = [
            read.primary().enabled(grid.is_some()).view(),
            button(say!(common.close), link.callback(|()| Message::Close)).view(),
        ];
        html! {
            <>
                // Each keeps its place when it is absent, or Yew would make the video anew when the grid comes.
                <div class="viewfinder">
                    <canvas ref={self.canvas.clone()} hidden={video.is_some()} />
                    { video.unwrap_or_default() }
                    { grid.unwrap_or_default() }
                </div>
                { block("row", buttons) }
                { text("p", "note", sentences([advice, say!(photos.stays_here)])) }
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
        self.batch = Batch::default();
    }

    /// Notes the shot, unless it is the last one over again.
    fn is_double_tap(&mut self, samples: &[Sample]) -> bool {
        let now = browser::now();
        let is_same =
            self.last_shot.as_ref().is_some_and(|(last, time)| now - time < DOUBLE_TAP_MS && look_alike(last, samples));
        if !is_same {
            self.last_shot = Some((samples.to_vec(), now));
        }
        is_same
    }

    fn fit(&mut self, picture: Vec2) {
        self.lined_up =
            self.lined_up.filter(|&(size, _)| size == picture).or(Some((picture, Outline::within(picture))));
    }

    fn show_current_file(&mut self, ctx: &Context<Self>) {
        self.source = None;
        if let Some((file, face)) = self.batch.current().cloned() {
            ctx.props().on_edit.emit(Edit::Show(face));
            ctx.link().send_future(async move { Message::Decoded(source::decode(&file).await, file) });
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
        let (samples, is_file) =
            (photo.samples(self.lined_up?.1, props.draft.size()), matches!(self.source, Some(Source::File(_))));
        if !is_file && self.is_double_tap(&samples) {
            return None;
        }
        let is_last_face = match props.draft.is_being_corrected {
            true => face_after(props.face).is_none(),
            false => Face::ALL.into_iter().all(|other| other == props.face || !props.draft.is_untouched(other)),
        };
        self.batch.advance(props.face, &props.draft);
        props.on_edit.emit(Edit::Photo(props.face, samples));
        if is_file || is_last_face {
            self.show_current_file(ctx);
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
            { button(say!(photos.use_the_camera), ctx.link().callback(|()| Message::UseCamera)).icon(icons::CAMERA).view() }
            <label class="button upload">
                { say!(photos.choose_photos) }
                <input class="unseen" type="file" accept="image/*" multiple=true {onchange} />
            </label>
        </div>
    }
}
