//! Writes samples as the one format that everything plays.

/// A 16-bit WAV file of one channel of `samples`, which have this `rate`.
#[expect(
    clippy::cast_possible_truncation,
    reason = "a file is far under 4 GB, and a sample stops at the loudest"
)]
pub(crate) fn wav_of(samples: &[f32], rate: u32) -> Vec<u8> {
    let length = 2 * samples.len() as u32;
    // Plain samples in one channel; the rate in samples and in bytes; 2 bytes and 16 bits each.
    let format = [[1, 0, 1, 0], rate.to_le_bytes(), (2 * rate).to_le_bytes(), [2, 0, 16, 0]];
    let mut file = [b"RIFF", &(length + 36).to_le_bytes()[..], b"WAVEfmt \x10\0\0\0"].concat();
    file.extend(format.into_iter().chain([*b"data", length.to_le_bytes()]).flatten());
    file.extend(
        samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()),
    );
    file
}
