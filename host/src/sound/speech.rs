//! Has the system's own speech program say a phrase into a file, which is then played like any sound.
//!
//! No shell is run, and the words go to the program's standard input, so they are never a command.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use parlour_core::deck::Phrase;
use unicode_script::{Script, UnicodeScript};

use super::clip::Clip;
use super::voice::{NoVoice, Voice};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Program {
    /// eSpeak NG, which any system may have.
    Espeak,
    /// That of macOS.
    Say,
    /// That of Windows, by way of PowerShell.
    Sapi,
}

/// The best first.
const PROGRAMS: &[Program] = if cfg!(target_os = "macos") {
    &[Program::Say, Program::Espeak]
} else if cfg!(windows) {
    &[Program::Sapi, Program::Espeak]
} else {
    &[Program::Espeak]
};

const SAPI_START: &str = "$ErrorActionPreference='Stop';Add-Type -AssemblyName System.Speech;\
    $s=New-Object System.Speech.Synthesis.SpeechSynthesizer;";
const SAPI_LIST: &str = "$s.GetInstalledVoices()|Where-Object Enabled|\
    ForEach-Object{$_.VoiceInfo.Name+' '+$_.VoiceInfo.Culture.Name}";
const SAPI_SPEAK: &str = "$s.SelectVoice($env:PARLOUR_VOICE);$s.SetOutputToWaveFile($env:PARLOUR_WAV);\
    $in=New-Object IO.StreamReader([Console]::OpenStandardInput(),[Text.Encoding]::UTF8);\
    $s.Speak($in.ReadToEnd());$s.Dispose()";

/// A `phrase` in a voice of its language. It takes a moment, so a window calls it on another thread.
pub fn speak(phrase: &Phrase) -> Result<Clip, NoVoice> {
    let with_voice =
        |&program: &Program| Some((program, Voice::among(program.voices(), phrase.language)?));
    let Some((program, voice)) = PROGRAMS.iter().find_map(with_voice) else {
        let has_nothing_to_install =
            PROGRAMS == [Program::Espeak] && !Program::Espeak.voices().is_empty();
        return Err(if has_nothing_to_install { NoVoice::InEspeak } else { NoVoice::ForLanguage });
    };
    // eSpeak drops the vowels of both.
    if program == Program::Espeak && matches!(phrase.language.primary(), "he" | "th") {
        return Err(NoVoice::InEspeak);
    }
    // eSpeak says "Chinese letter" for each kanji, in English.
    let has_kanji =
        phrase.language.primary() == "ja" && phrase.text.chars().any(|c| c.script() == Script::Han);
    if program == Program::Espeak && has_kanji {
        return Err(NoVoice::ForKanji);
    }
    program.say(&phrase.text, voice).ok_or(NoVoice::Failed)
}

impl Program {
    fn voices(self) -> &'static [Voice] {
        static VOICES: [OnceLock<Vec<Voice>>; 3] = [const { OnceLock::new() }; 3];
        VOICES[self as usize].get_or_init(|| {
            let listed = self.listing().stdin(Stdio::null()).output().map(|output| output.stdout);
            self.voices_in(&String::from_utf8_lossy(&listed.unwrap_or_default()))
        })
    }

    fn listing(self) -> Command {
        match self {
            Self::Espeak => command("espeak-ng", &["--voices"]),
            Self::Say => command("say", &["-v", "?"]),
            Self::Sapi => powershell(SAPI_LIST),
        }
    }

    fn voices_in(self, listing: &str) -> Vec<Voice> {
        if self == Self::Espeak {
            return espeak_voices(listing);
        }
        // A line is a name, which may have spaces, then a language, and on macOS a `#` and a sample.
        let voice = |line: &str| {
            let (name, language) = line.split('#').next()?.trim().rsplit_once(' ')?;
            Some(Voice { name: name.trim().into(), language: language.into() })
        };
        let mut voices: Vec<Voice> = listing.lines().filter_map(voice).collect();
        // macOS lists by name, so its novelties, such as Albert and Eddy, would come first.
        voices.sort_by_key(|voice| {
            (!["Samantha", "Daniel"].contains(&&*voice.name), voice.name.contains('('))
        });
        voices
    }

    fn say(self, text: &str, voice: &Voice) -> Option<Clip> {
        let folder = tempfile::tempdir().ok()?;
        let file = folder.path().join("speech.wav");
        let mut speaking = self.speaking(voice, &file);
        let mut child = speaking.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().ok()?;
        let written = child.stdin.take().map(|mut input| writeln!(input, "{text}"));
        let has_worked = child.wait().ok()?.success() && written?.is_ok();
        Clip::of_file(&std::fs::read(file).ok().filter(|_| has_worked)?)
    }

    fn speaking(self, voice: &Voice, file: &Path) -> Command {
        let mut speaking = match self {
            // In UTF-8, a little slower than usual, and with no pause at the end.
            Self::Espeak => command(
                "espeak-ng",
                &["--stdin", "-b", "1", "-s", "145", "-z", "-v", &voice.name, "-w"],
            ),
            Self::Say => command("say", &["--data-format=LEI16@22050", "-v", &voice.name, "-o"]),
            Self::Sapi => powershell(SAPI_SPEAK),
        };
        match self {
            Self::Espeak | Self::Say => speaking.arg(file),
            Self::Sapi => speaking.env("PARLOUR_VOICE", &voice.name).env("PARLOUR_WAV", file),
        };
        speaking
    }
}

/// A line has a priority, a language, a sex, a name and a file, and then other languages that the
/// voice is for, each with a priority: `(zh 5)`. The lowest number is the best.
fn espeak_voices(listing: &str) -> Vec<Voice> {
    let mut ranked = Vec::new();
    for line in listing.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [priority, language, _, _, file, others @ ..] = &words[..] else { continue };
        let others = others.join(" ");
        let others = others.split(['(', ')']).filter_map(|other| other.split_once(' '));
        for (language, priority) in [(*language, *priority)].into_iter().chain(others) {
            if let Ok(priority) = priority.parse::<u8>() {
                ranked.push((priority, Voice { name: (*file).into(), language: language.into() }));
            }
        }
    }
    // Its usual voices for Chinese spell each character out, and then read that as English.
    ranked.sort_by_key(|(priority, voice)| (*priority, !voice.name.contains("-Latn-")));
    ranked.into_iter().map(|(_, voice)| voice).collect()
}

fn powershell(script: &str) -> Command {
    let script = format!("{SAPI_START}{script}");
    command("powershell.exe", &["-NoProfile", "-NonInteractive", "-Command", &script])
}

fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).stderr(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_program_s_list_gives_its_usual_voice_for_a_language() {
        let espeak = "Pty Language Age/Gender VoiceName File Other Languages\n\
             5 cmn --/M Chinese sit/cmn (zh-cmn 5)(zh 5)\n 5 en-029 --/M Caribbean gmw/en-029 (en 10)\n\
             2 en-gb --/M British gmw/en (en 2)\n 5 yue --/M Cantonese sit/yue (zh-yue 5)(zh 8)\n\
             5 cmn-latn-pinyin --/M Pinyin sit/cmn-Latn-pinyin (zh-cmn 5)(zh 5)";
        let say =
            "Eddy (Spanish (Spain)) es_ES # Hola\nMónica      es_ES    # Hola, me llamo Mónica.";
        let sapi = "Microsoft Zira Desktop en-US\r\nMicrosoft Helena Desktop es-ES\r\n";
        let cases = [
            (Program::Espeak, espeak, "en", "gmw/en"),
            (Program::Espeak, espeak, "zh-Hant", "sit/cmn-Latn-pinyin"),
            (Program::Say, say, "es", "Mónica"),
            (Program::Sapi, sapi, "es", "Microsoft Helena Desktop"),
        ];
        for (program, listing, tag, name) in cases {
            let voices = program.voices_in(listing);
            assert_eq!(Voice::among(&voices, tag.parse().unwrap()).unwrap().name, name);
        }
    }
}
