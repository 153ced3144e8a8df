//! The camera and picture files, as the browser gives them. No picture is sent anywhere, or kept.

use glam::Vec2;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, MediaStream,
    MediaStreamConstraints, MediaStreamTrack, MediaTrackConstraints,
};

use crate::play::cube::photo::Photo;
use crate::ui::browser::window;
use crate::words::{quoted, say};

/// The longer side of a picture, in pixels, once it is scaled for reading.
const LONGER_SIDE: f32 = 720.0;
/// A photo is decoded whole before it is scaled, and a phone has little memory for that.
const MOST_MEGABYTES: u8 = 30;

/// The camera is on while this lives.
pub struct Camera(pub MediaStream);

impl Camera {
    pub async fn open() -> Result<Self, JsValue> {
        let (constraints, video) = (MediaStreamConstraints::new(), MediaTrackConstraints::new());
        video.set_facing_mode(&"environment".into());
        constraints.set_video(&video);
        let asking = window().navigator().media_devices()?.get_user_media_with_constraints(&constraints)?;
        Ok(Self(JsFuture::from(asking).await?.unchecked_into()))
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

/// An error is in words for the person.
pub async fn decode(file: &File) -> Result<ImageBitmap, String> {
    let name = quoted(&file.name());
    if file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
        return Err(say!(photos.too_large, name, limit = MOST_MEGABYTES));
    }
    let bitmap = async { JsFuture::from(window().create_image_bitmap_with_blob(file)?).await };
    bitmap.await.map(JsCast::unchecked_into).map_err(|_| say!(photos.unreadable, name))
}

/// The size that a picture is read at.
pub fn scaled(width: u32, height: u32) -> Vec2 {
    let size = Vec2::new(width as f32, height as f32).max(Vec2::ONE);
    (size * LONGER_SIDE / size.max_element()).round().max(Vec2::ONE)
}

pub fn read_bitmap(bitmap: &ImageBitmap, canvas: &HtmlCanvasElement) -> Option<Photo> {
    read(canvas, scaled(bitmap.width(), bitmap.height()), |context, width, height| {
        context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, 0.0, 0.0, width, height)
    })
}

pub fn read_video(video: &HtmlVideoElement, canvas: &HtmlCanvasElement) -> Option<Photo> {
    read(canvas, scaled(video.video_width(), video.video_height()), |context, width, height| {
        context.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width, height)
    })
}

fn read(
    canvas: &HtmlCanvasElement,
    size: Vec2,
    draw: impl FnOnce(&CanvasRenderingContext2d, f64, f64) -> Result<(), JsValue>,
) -> Option<Photo> {
    canvas.set_width(size.x as u32);
    canvas.set_height(size.y as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    draw(&context, size.x.into(), size.y.into()).ok()?;
    let pixels = context.get_image_data(0.0, 0.0, size.x.into(), size.y.into()).ok()?.data().0;
    Some(Photo { width: size.x as usize, pixels })
}
