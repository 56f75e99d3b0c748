//! The results of `verify`, in the XML that CI services read.

use std::io;

use anyhow::Result;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::output::shown;
use super::verify::{Counts, Verdict};
use crate::store::Failure;

pub fn report(verdicts: &[Verdict]) -> Result<String> {
    let counts = Counts::of(verdicts);
    let totals =
        [("tests", verdicts.len()), ("failures", counts.diverged), ("errors", counts.unreadable)];
    let attributes = || {
        let totals = totals.map(|(name, total)| (name, total.to_string().into()));
        [("name", std::borrow::Cow::from("ponglab verify"))].into_iter().chain(totals)
    };
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").with_attributes(attributes()).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attributes(attributes());
        suite.write_inner_content(|xml| verdicts.iter().try_for_each(|it| write_case(xml, it)))?;
        Ok(())
    })?;
    Ok(String::from_utf8(xml.into_inner())? + "\n")
}

fn write_case(xml: &mut Writer<Vec<u8>>, (path, result): &Verdict) -> io::Result<()> {
    let name = legal(&shown(path));
    let case = xml.create_element("testcase");
    let case = case.with_attributes([("classname", "replays"), ("name", name.as_str())]);
    let Err(failure) = result else {
        return case.write_empty().map(drop);
    };
    let kind = if matches!(failure, Failure::Diverged { .. }) { "failure" } else { "error" };
    let text = legal(&failure.to_string());
    case.write_inner_content(|xml| {
        let message = ("message", text.lines().next().unwrap_or_default());
        xml.create_element(kind)
            .with_attribute(message)
            .write_text_content(BytesText::new(&text))?;
        Ok(())
    })?;
    Ok(())
}

/// Besides control characters, which are already spelt out, XML has no way to hold these two.
fn legal(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
