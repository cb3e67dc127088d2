//! Spells as flags the options that messages name.

/// How a message introduces an option, in each language. A wrapped text may break it at a space.
const INTRODUCTIONS: [[&str; 2]; 2] = [["the", "option"], ["a", "opção"]];

/// Turns ``the option `zero: blank` `` into `--zero blank`.
pub fn spelt(text: String) -> String {
    let mut rest = text.as_str();
    let mut spelt = String::new();
    while let Some((before, after)) = rest.split_once('`') {
        let mention = without_introduction(before).zip(after.split_once('`'));
        if let Some((before, (option, after))) = mention {
            spelt += &format!("{before}--{}", option.replace('_', "-").replacen(": ", " ", 1));
            rest = after;
        } else {
            spelt += &format!("{before}`");
            rest = after;
        }
    }
    if spelt.is_empty() { text } else { spelt + rest }
}

fn without_introduction(text: &str) -> Option<&str> {
    INTRODUCTIONS.iter().find_map(|[article, noun]| {
        text.trim_end().strip_suffix(noun)?.trim_end().strip_suffix(article)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_options_become_flags() {
        for (text, flags) in [
            (
                "give the option `zero: blank`, or see `complete`",
                "give --zero blank, or see `complete`",
            ),
            ("`a` or the\n  option `time_limit`.", "`a` or --time-limit."),
            ("a opção `numbers` indica", "--numbers indica"),
            ("the option `", "the option `"),
        ] {
            assert_eq!(super::spelt(text.to_owned()), flags);
        }
    }
}
