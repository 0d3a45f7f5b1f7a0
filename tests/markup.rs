//! Notes as HTML: a little Markdown is drawn, and all else shows as it was typed.

#![cfg(feature = "game")]

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use twigged::internals::guide::markup::{escaped, line, note};

const NEW_TAB: &str = r#" target="_blank" rel="noopener noreferrer""#;

fn short(html: String) -> String {
    html.replace(NEW_TAB, "")
}

#[test]
fn markdown_is_drawn() {
    for (text, html) in [
        ("", ""),
        ("Press **OK**, then `a <b>`.", "<p>Press <strong>OK</strong>, then <code>a &lt;b&gt;</code>.</p>"),
        (r"Open **C:\Users\**", r"<p>Open <strong>C:\Users\</strong></p>"),
        ("a\nb\n\nc\n\n\nd", "<p>a<br>b</p><p>c</p><p><br>d</p>"),
        ("Do:\n1. a\n2. b\nThen c", "<p>Do:</p><ol><li>a</li><li>b</li></ol><p>Then c</p>"),
        ("3. a\n4. b\n6. c", r#"<ol><li value="3">a</li><li>b</li><li value="6">c</li></ol>"#),
        ("1. a\n   more\n  - b\n2. c", "<ol><li>a<br>more<ul><li>b</li></ul></li><li>c</li></ol>"),
        ("<Enter>\n- **a**", "<p>&lt;Enter&gt;</p><ul><li><strong>a</strong></li></ul>"),
        (
            "```sh\nls **a**\n  www.a.org\n```\nb",
            "<pre><small>sh </small>ls **a**\n  www.a.org</pre><p>b</p>",
        ),
        ("1. a\n   ```\n   b\n   ```\n2. c", "<ol><li>a<pre>b</pre></li><li>c</li></ol>"),
        (
            "[**The** form](https://a.org/a_b?c=1&d#e)",
            r#"<p><a href="https://a.org/a_b?c=1&amp;d#e" class="named"><strong>The</strong> form</a></p>"#,
        ),
        ("[Ring](tel:+441)", r#"<p><a href="tel:+441" class="named">Ring</a></p>"#),
        (
            "![cat](http://a.org/c.png)",
            r#"<p>![cat](<a href="http://a.org/c.png">http://a.org/c.png</a>)</p>"#,
        ),
    ] {
        assert_eq!(short(note(text)), html, "{text}");
    }
}

#[test]
fn all_else_shows_as_typed() {
    let texts = r#"\\server\share | C:\Users\* and D:\* | __init__ | 2*3*4 | 2**3**4 | *#06# | **21*123**11# | &amp;
        | <Enter> | <script>alert(1)</script> | # of copies | --- | a¶--- | a¶=== | [1]: foo | [1]¶[1]: foo
        | 1986. A good year | 007. Bond | 1) a¶2) b | a¶    b¶  c | "straight" it's -- so... | *a* _b_ | > a | - | + 44
        | src/**/tests/** | ```¶open | [a](javascript:alert(1)) | [a](file:///c) | [a](/b) | ftp://a.org | notes.txt
        | hotel:12 | tel:020 7946 | a\¶b"#;
    for text in texts.split('|').map(|text| text.trim().replace('¶', "\n")) {
        assert_eq!(note(&text), format!("<p>{}</p>", escaped(&text).replace('\n', "<br>")));
    }
}

#[test]
fn bare_addresses_are_links() {
    for (before, address, after, scheme) in [
        ("Steps: ", "https://example.org/washer", ".", ""),
        ("(", "www.example.org/a_b_c", ")", "https://"),
        ("**Write** to ", "help@example.org", "?", "mailto:"),
        ("mailto:", "www.help@example.org", "", "mailto:"),
        ("Ring ", "tel:+44-20-7946", ".", ""),
        ("", "http://intranet/help", "", ""),
    ] {
        let link = format!(r#"<a href="{scheme}{address}"{NEW_TAB}>{address}</a>"#);
        assert_eq!(line(&[before, address, after].concat()), [before, &link, after].concat());
    }
}

/// The words that a reader is given, checking on the way that each tag is allowed and closed.
fn words_of(html: &str) -> String {
    let (mut words, mut open, mut numbers) = (String::new(), Vec::new(), Vec::<Option<u8>>::new());
    for part in html.split('<').skip(1) {
        let (tag, text) = part.split_once('>').unwrap();
        if let Some(name) = tag.strip_prefix('/') {
            let (opened, address) = open.pop().unwrap();
            assert_eq!(opened, name);
            words += address;
            if matches!(name, "ol" | "ul") {
                numbers.pop();
            }
        } else if let Some(rest) = tag.strip_prefix("a href=\"") {
            let (address, rest) = rest.strip_suffix(NEW_TAB).unwrap().split_once('"').unwrap();
            assert!(["http://", "https://", "mailto:", "tel:"].iter().any(|it| address.starts_with(it)));
            assert!(matches!(rest, "" | " class=\"named\"") && open.iter().all(|&(name, _)| name != "a"));
            open.push(("a", if rest.is_empty() { "" } else { address }));
        } else if tag == "li" || tag.starts_with("li value=\"") {
            if let Some(Some(number)) = numbers.last_mut() {
                *number = tag.get(10..tag.len() - 1).map_or(*number + 1, |value| value.parse().unwrap());
                words += &number.to_string();
            }
            open.push(("li", ""));
        } else if tag != "br" {
            assert!(["p", "ol", "ul", "pre", "small", "code", "strong"].contains(&tag), "{tag}");
            numbers.extend(matches!(tag, "ol" | "ul").then_some((tag == "ol").then_some(0)));
            open.push((tag, ""));
        }
        words += text;
    }
    assert!(open.is_empty());
    ["&lt;", "&gt;", "&quot;", "&amp;"].iter().fold(words, |words, entity| words.replace(entity, ""))
}

const PIECES: &str = "\n|\n|\n|\n\n|\r\n| | |  |    |\t|\u{a0}|\u{b}|a|é|字|7|1. |2. |10. |3) |- |* |**|**|*|_|`|```|\n```\n|[|]|(|)|![|\
    [b](|](https://a.org)|](tel:1)|](data:c)|https://a.org/|b@c.org|tel:12|<|>|<img src=x>|\"|'| \"t\")|&amp;|\\|# |---|: ";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_word_is_lost_and_no_tag_is_let_in(
        pieces in prop::collection::vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..24),
    ) {
        let text = pieces.concat();
        let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
        prop_assert_eq!(letters(&words_of(&note(&text))), letters(&text));
        prop_assert_eq!(letters(&words_of(&format!("<p>{}</p>", line(&text)))), letters(&text));
    }
}
