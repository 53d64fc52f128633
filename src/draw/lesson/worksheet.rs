//! Two pages to print: the bare board with some questions, and then their key.

use std::io::Write;

use super::{Lesson, web_page};
use crate::draw::words::xml_text;
use crate::draw::{self, Format, Scene, Style};
use crate::language::{Language, Text, text};
use crate::runtime::Result;

const STYLE: &str = "\
@page { margin: 15mm }
body { max-width: 180mm; margin: auto; padding: 0 1em; font: 11pt/1.45 system-ui, sans-serif }
section + section { break-before: page }
h1 { font-size: 16pt }
svg { display: block; width: 100%; height: auto; max-height: 145mm }
.name::after { content: ''; display: inline-block; width: 60mm; margin-left: 1em; border-bottom: 1px solid }
li { min-height: 17mm }
li strong { display: block; color: #1c4fd8 }
@media screen { section { padding: 1em 0 } section + section { border-top: 1px dashed #888 } }
";

impl Lesson {
    pub(crate) fn write_worksheet(&self, language: Language, out: &mut dyn Write) -> Result<()> {
        let (whole, say) = (Scene::of(&self.answer)?, |text: &Text| xml_text(&text.said(language)));
        let mut body = String::new();
        for is_key in [false, true] {
            let mut board = Vec::new();
            draw::write(
                &[self.scene(&whole, |_, _| is_key)],
                Format::Svg,
                &Style::new(),
                &mut board,
            )?;
            let (title, opening) = match is_key {
                true => (
                    text!("sheet-key", title = self.title.clone()),
                    format!("<p>{}</p>", say(&text!("sheet-other-tilings"))),
                ),
                false => (
                    self.title.clone(),
                    format!(
                        "<p class=\"name\">{}</p>\n<p>{}</p>",
                        say(&text!("sheet-name")),
                        say(&self.task)
                    ),
                ),
            };
            let question = |(question, answer): &(Text, String)| match is_key {
                true => {
                    format!("<li>{}<strong>{}</strong></li>\n", say(question), xml_text(answer))
                }
                false => format!("<li>{}</li>\n", say(question)),
            };
            let (board, questions) =
                (String::from_utf8_lossy(&board), self.questions.iter().map(question));
            let (title, questions) = (say(&title), questions.collect::<String>());
            body += &format!(
                "<section>\n<h1>{title}</h1>\n{opening}\n{board}<ol>\n{questions}</ol>\n</section>\n"
            );
        }
        web_page(language, &self.title.said(language), STYLE, &body, out)
    }
}
