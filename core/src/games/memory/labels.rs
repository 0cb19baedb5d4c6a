//! In JSON a face is only its label.

use serde::Serializer;

pub(super) fn label<S: Serializer>(face: &impl AsRef<str>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(face.as_ref())
}

pub(super) fn labels<S: Serializer>(
    faces: &[impl AsRef<str>; 2],
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(faces.iter().map(AsRef::as_ref))
}
