//! The dialog that asks what to export, and where to.

use std::error::Error;
use std::path::{Path, PathBuf};

use egui::{Context, RichText, Ui};

use super::source::Style;
use super::{ExportAction, ExportSource};
use crate::export::{Format, check_ffmpeg};
use crate::gui::outbox::Outbox;
use crate::gui::widgets::{Browse, Form, FormEvent, FormField, FormLayout, choose};
use crate::sim::Tick;
use crate::sim::units::{clock, whole_clock};
use crate::store::{self, Overwrite};

const LAYOUT: FormLayout = FormLayout {
    title: "Export a picture or a video",
    verb: "Export",
    fields: &[FormField::Name, FormField::Path("Folder")],
    browse: &[Browse::Folder],
};
const WIDTHS: [Option<u32>; 4] = [Some(480), None, Some(1280), Some(1920)];

const ABOUT_PICTURES: &str = "The picture carries its clip, without names or notes. Whoever drops \
                              it on Pong Lab can scrub it and take over.";
const ABOUT_GHOSTS: &str = "The ghost is drawn, but is not in the clip. To send a what-if, keep it \
                            as a branch and export that.";
const ABOUT_VIDEOS: &str = "A video has sound, and needs ffmpeg. It does not carry the clip.";

/// Some ticks that can be exported.
struct Part {
    name: &'static str,
    ticks: (Tick, Tick),
}

pub struct ExportForm {
    pub(super) form: Form,
    pub(super) source: ExportSource,
    pub(super) style: Style,
    parts: Vec<Part>,
    chosen: usize,
}

/// Where an export is to go.
pub struct Target {
    pub path: PathBuf,
    pub overwrite: Overwrite,
}

impl ExportForm {
    pub fn new(source: ExportSource, style: Style, folder: &Path) -> Self {
        let replay = &source.replay;
        let mut parts = Vec::new();
        parts.extend(source.selection.map(|ticks| Part { name: "The selection", ticks }));
        parts.push(Part { name: "This rally", ticks: source.rally() });
        parts.push(Part { name: "The whole match", ticks: (0, replay.ticks()) });

        let mut form = Form::new(LAYOUT);
        let match_name = store::stem_of(Path::new(&source.name));
        form.name = store::file_stem(&format!("{match_name} at {}", whole_clock(source.playhead)));
        form.path = folder.to_string_lossy().into_owned();
        Self { form, source, style, parts, chosen: 0 }
    }

    pub fn ticks(&self) -> (Tick, Tick) {
        self.parts[self.chosen].ticks
    }

    /// Gives every refusal that can be known before the work, while it can still be put right.
    pub fn check(&mut self) -> Result<Target, Box<dyn Error>> {
        let mut name = self.form.typed_name()?;
        // A typed extension gives the format, as it does for the command.
        if let Some((stem, extension)) = name.rsplit_once('.')
            && is_extension(extension)
        {
            let format = extension
                .parse()
                .map_err(|rule| format!("The name ends in .{extension}, and {rule}."))?;
            (name, self.style.format) = (stem.to_owned(), format);
        }
        self.source.export(self.style, self.ticks())?;
        if self.style.format.is_video() {
            check_ffmpeg()?;
        }
        let file = format!("{}.{}", store::file_stem(&name), self.style.format);
        let path = self.form.typed_path()?.join(file);
        let check = |overwrite| store::check_bytes_writable(&path, overwrite).map(|()| overwrite);
        let overwrite = self.form.write_asking(&path, check)?;
        Ok(Target { path, overwrite })
    }

    pub fn ui(&mut self, ctx: &Context, out: &mut Outbox<ExportAction>) {
        let event = self.form.ui(ctx, |ui| {
            ui.add_space(4.0);
            ui.horizontal(|ui| style_ui(ui, &mut self.style));
            let format = self.style.format;
            if format == Format::Png {
                let moment = clock(self.source.playhead);
                ui.label(format!("The moment at {moment}, with its rally's path"));
            } else {
                for (index, Part { name, ticks: (from, to) }) in self.parts.iter().enumerate() {
                    let label = format!("{name}, {} to {}", clock(*from), clock(*to));
                    ui.radio_value(&mut self.chosen, index, label);
                }
            }
            let note = if format.is_video() { ABOUT_VIDEOS } else { ABOUT_PICTURES };
            ui.label(RichText::new(note).small().weak());
            if self.source.has_ghost() && !format.is_video() {
                ui.label(RichText::new(ABOUT_GHOSTS).small().weak());
            }
        });
        match event {
            Some(FormEvent::Submit) => out.push(ExportAction::SubmitForm),
            Some(FormEvent::Cancel) => out.push(ExportAction::CancelForm),
            None => {}
        }
    }
}

/// Whether what follows a name's last dot reads as a kind of file, unlike that of "speed 1.5".
fn is_extension(text: &str) -> bool {
    (3..=4).contains(&text.len())
        && text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric())
}

fn style_ui(ui: &mut Ui, style: &mut Style) {
    for format in Format::ALL {
        let label = match format {
            Format::Gif => "GIF",
            Format::Png => "PNG",
            Format::Mp4 => "MP4",
            Format::WebM => "WebM",
        };
        ui.selectable_value(&mut style.format, format, label);
    }
    ui.add_space(8.0);
    choose(ui, "Size", 120.0, &mut style.width, WIDTHS, |width| match width {
        Some(width) => format!("{width} px wide"),
        None => "Usual size".to_owned(),
    });
}
