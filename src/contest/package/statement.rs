//! A problem's statement, in Markdown, HTML or LaTeX.

use super::figures;
use crate::contest::Case;
use crate::draw::words::xml_text;
use crate::runtime::Result;

/// Its sentences are plain text, with formulas between dollar signs.
pub(super) struct Statement {
    pub(super) code: &'static str,
    pub(super) title: String,
    /// The words for: description, input, output, sample input and sample output.
    pub(super) headings: [String; 5],
    /// A paragraph to go before each of the figures.
    pub(super) story: [String; 3],
    pub(super) input: String,
    pub(super) output: String,
}

/// How one format writes each kind of part.
struct Markup {
    heading: fn(&str) -> String,
    paragraph: fn(&str) -> String,
    figure: fn(&str) -> String,
    verbatim: fn(&str) -> String,
}

impl Statement {
    pub(super) fn markdown(&self, sample: &Case) -> Result<String> {
        let markup = Markup {
            heading: |text| format!("## {text}"),
            paragraph: str::to_owned,
            figure: |file| format!("![]({file})"),
            verbatim: |text| format!("```\n{text}```"),
        };
        let (story, rest) = (self.story(&markup), self.rest(&markup, Some(sample))?);
        Ok(format!("# {}\n\n## {}\n\n{story}{rest}", self.title, self.headings[0]))
    }

    pub(super) fn html(&self, sample: &Case) -> Result<String> {
        let markup = Markup {
            heading: |text| format!("<h2>{text}</h2>"),
            paragraph: |text| format!("<p>{}</p>", formulas_in_html(text)),
            figure: |file| format!(r#"<p><img src="{file}" alt="" style="max-width: 24em"></p>"#),
            verbatim: |text| format!("<pre>{text}</pre>"),
        };
        let (story, rest) = (self.story(&markup), self.rest(&markup, Some(sample))?);
        let Statement { code, title, headings: [description, ..], .. } = self;
        Ok(format!(
            "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n\
             <title>{title}</title>\n<h1>{title}</h1>\n\n<h2>{description}</h2>\n\n{story}{rest}"
        ))
    }

    /// For the Kattis tools, which add the sample themselves.
    pub(super) fn latex(&self) -> Result<String> {
        let markup = Markup {
            heading: |text| format!("\\section*{{{text}}}"),
            paragraph: str::to_owned,
            figure: |file| {
                let picture = format!("\\includegraphics[width=0.4\\textwidth]{{{file}}}");
                format!("\\begin{{center}}\n{picture}\n\\end{{center}}")
            },
            verbatim: str::to_owned,
        };
        let (story, rest) = (self.story(&markup), self.rest(&markup, None)?);
        Ok(format!("\\problemname{{{}}}\n\n{story}{rest}", self.title))
    }

    fn story(&self, markup: &Markup) -> String {
        let parts = self.story.iter().zip(figures::NAMES);
        let parts =
            parts.flat_map(|(text, file)| [(markup.paragraph)(text), (markup.figure)(file)]);
        parts.map(|part| part + "\n\n").collect()
    }

    fn rest(&self, markup: &Markup, sample: Option<&Case>) -> Result<String> {
        let mut bodies = vec![(markup.paragraph)(&self.input), (markup.paragraph)(&self.output)];
        if let Some(sample) = sample {
            let mut answer = Vec::new();
            sample.write_answer(&mut answer)?;
            bodies.push((markup.verbatim)(&sample.input()));
            bodies.push((markup.verbatim)(&String::from_utf8_lossy(&answer)));
        }
        let sections = self.headings[1..].iter().zip(bodies);
        let section =
            |(heading, body): (&String, _)| format!("{}\n\n{body}\n", (markup.heading)(heading));
        Ok(sections.map(section).collect::<Vec<_>>().join("\n"))
    }
}

/// Spells out the few things that the statements' formulas use.
fn formulas_in_html(text: &str) -> String {
    let spellings = [
        ("\\le", "≤"),
        ("\\times", "×"),
        ("\\pm", "±"),
        ("\\max", "max"),
        ("^\\circ", "°"),
        ("\\ ", " "),
        ("^k", "<sup>k</sup>"),
        ("^2", "<sup>2</sup>"),
        ("_1", "<sub>1</sub>"),
        ("_2", "<sub>2</sub>"),
        ("_3", "<sub>3</sub>"),
        ("$", ""),
    ];
    spellings.iter().fold(xml_text(text), |text, (from, to)| text.replace(from, to))
}
