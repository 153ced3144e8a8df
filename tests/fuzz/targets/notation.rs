use ringfold::cube::{Notation, Operation, Size};

/// What is read must keep its effect when written in the other notation.
pub fn check(text: &str, notation: Notation) {
    let size = Size::new(2 + text.len() % 11).unwrap();
    match Operation::read(text, notation, size) {
        Ok(read) => {
            let _ = (read.comment_on(read.made_by(text.len() / 2)), read.inverse());
            match Operation::read(&read.write(notation.other()), notation.other(), size) {
                Ok(again) => assert_eq!(again.effect(), read.effect()),
                Err(error) => assert!(error.to_string().contains("limit"), "{error}"),
            }
        }
        Err(error) => assert!(text.get(error.range()).is_some()),
    }
}
