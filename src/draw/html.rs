//! A web page that needs no other file. Only a view that turns runs a script.

use std::io::{self, Write};

use super::figure::Figure;
use super::words::xml_text;
use super::{Pile, Scene, Style, View, svg};

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{scripts}">
<title>polytile</title>
<style>
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { display: flex; flex-wrap: wrap; justify-content: center; align-items: start; gap: 1.5rem;
  margin: 0; padding: 2rem 1rem; background: light-dark(#f3f4f7, #171a21) }
figure { margin: 0; max-width: 100%; padding: .5rem; box-sizing: border-box; border-radius: 12px;
  background: #fff; color: #252a34; box-shadow: 0 1px 4px #0003; break-inside: avoid }
svg { display: block; margin: auto; max-width: 100%; height: auto }
path:has(title):hover { filter: brightness(1.12) }
figcaption { contain: inline-size; min-width: 8rem; padding: 0 1rem .75rem; white-space: pre-line;
  overflow-wrap: anywhere }
.page { padding: 2.5rem }
@media print { figure:has(.turntable) { display: none } body:has(.page) { display: block; padding: 0 }
  .page { padding: 0 } .page svg { width: 186mm } }
figure:only-of-type figcaption { min-width: min(26rem, 75vw) }
@media print { body { background: none } figure { box-shadow: none } svg { max-width: none } }
</style>
"#;

const TURNTABLE: &str = include_str!("../../web/page/turntable.js");
const TURNTABLE_WORDS: &str =
    r#"{ view: "Drag, or press the arrow keys, to turn it", step: "Step", apart: "Pull apart" }"#;

pub(super) fn begin(has_script: bool, out: &mut impl Write) -> io::Result<()> {
    let scripts = if has_script { "; script-src 'unsafe-inline'" } else { "" };
    out.write_all(HEAD.replace("{scripts}", scripts).as_bytes())
}

pub(super) fn write(scenes: &[Scene], style: &Style, out: &mut impl Write) -> io::Result<()> {
    // The last of the steps has every tile.
    let is_one = scenes.len() == 1 || style.view == Some(View::Steps);
    let turns =
        |scene: &&Scene| is_one && scene.is_small_solid() && style.view != Some(View::Layers);
    let turning = scenes.last().filter(turns);
    begin(turning.is_some(), out)?;
    if let Some(scene) = turning {
        let model = Pile::of(scene).model().to_string().replace('<', "\\u003c");
        writeln!(out, "<figure></figure>\n<script type=\"module\">\n{TURNTABLE}")?;
        writeln!(out, "const view = new Turntable({model}, {TURNTABLE_WORDS});")?;
        writeln!(out, "document.querySelector(\"figure\").append(view.element);\n</script>")?;
    }
    for scene in scenes {
        writeln!(out, "<figure>")?;
        svg::write(&[scene.clone().captioned("")], style, out)?;
        let lines: Vec<String> = scene.caption.lines().map(xml_text).collect();
        writeln!(out, "<figcaption>{}</figcaption>\n</figure>", lines.join("\n"))?;
    }
    writeln!(out, "</html>")
}

pub(super) fn write_pages(pages: &[Figure], out: &mut impl Write) -> io::Result<()> {
    begin(false, out)?;
    for page in pages {
        writeln!(out, "<figure class=\"page\">")?;
        svg::write_figure(page, out)?;
        writeln!(out, "</figure>")?;
    }
    writeln!(out, "</html>")
}
