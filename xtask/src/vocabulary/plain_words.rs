//! Everyday words for emoji whose names are descriptions, such as "fox face". These are model-made.

#[rustfmt::skip]
const PLAIN_WORDS: &[(&str, &str)] = &[
    ("ar", "🦊 ثعلب, 🐺 ذئب, 🐻 دب, 🦁 أسد, 🐼 باندا, 🐸 ضفدع, 🐹 هامستر, 🤖 روبوت, 🦄 أحادي القرن"),
    ("bg", "🤖 робот"),
    ("ca", "🐻 os, 🦁 lleó, 🤖 robot"),
    ("cs", "🦊 liška, 🐺 vlk, 🐻 medvěd, 🦁 lev, 🐼 panda, 🐸 žába, 🐹 křeček, 🤖 robot, 🦄 jednorožec"),
    ("cy", "🐻 arth, 🦁 llew, 🐼 panda, 🐹 bochdew, 🤖 robot, 🦄 uncorn"),
    ("da", "🦊 ræv, 🐺 ulv, 🐻 bjørn, 🦁 løve, 🐼 panda, 🐹 hamster, 🤖 robot, 🦄 enhjørning"),
    ("de", "🍄 Pilz, ⭐ Stern, 🌅 Sonnenaufgang, 🌇 Sonnenuntergang, ☃ Schneemann, 👔 Hemd, 💪 Arm,
        🎣 Angel, 🎹 Klavier, 🧚 Fee, 🧙 Zauberer, 🦸 Superheld, 👞 Schuh, 👢 Stiefel, 🌳 Baum, 🌽 Mais,
        🛞 Rad, 🏤 Post, 👴 alter Mann, 👵 alte Frau"),
    ("es", "🧑‍🌾 agricultor, 🧑‍🔧 mecánico, 🧑‍🔬 científico, 🧑‍⚖ juez, 🧑‍⚕ médico, 🧑‍🏭 obrero,
        🧑‍💻 informático, 👷 albañil, 👮 policía, 🧒 crío, 🧙 mago, 🦸 superhéroe, 🏤 oficina de correos,
        🏰 castillo, 🍞 pan, 🌊 ola, 💪 brazo, 👣 huellas, 👞 zapato, 🎒 mochila, 🌽 maíz, 🌶 chile, ☄ cometa,
        🎡 noria, 📢 megáfono, 🎹 piano, 🎧 auriculares, ☃ muñeco de nieve"),
    ("et", "🦁 lõvi, 🤖 robot"),
    ("fr", "🦁 lion, ☂ parapluie, 📖 livre, 🧚 fée, 💪 bras, 👓 lunettes, 👢 botte, 🧑‍⚕ médecin,
        👷 maçon, 🧣 écharpe, 💰 argent, 🌽 maïs, 🥗 salade"),
    ("ga", "🦊 sionnach, 🐺 mac tíre, 🐻 béar, 🦁 leon, 🐼 panda, 🐸 frog, 🐹 hamstar, 🤖 róbat, 🦄 aonbheannach"),
    ("he", "🐸 צפרדע, 🤖 רובוט"),
    ("hi", "🦊 लोमड़ी, 🐺 भेड़िया, 🐻 भालू, 🦁 शेर, 🐅 बाघ, 🐼 पांडा, 🐸 मेंढक, 🐹 हैम्स्टर, 🤖 रोबोट"),
    ("hu", "🦊 róka, 🐺 farkas, 🐻 medve, 🦁 oroszlán, 🐼 panda, 🐸 béka, 🐹 hörcsög, 🤖 robot, 🦄 egyszarvú"),
    ("it", "🤖 robot, 🍞 pane, 🍨 gelato, 💪 braccio, 👓 occhiali, 👢 stivale, ☎ telefono, 🖊 penna, 🧑‍⚕ medico"),
    ("ja", "🦊 キツネ, 🐺 オオカミ, 🐻 クマ, 🦁 ライオン, 🐼 パンダ, 🐸 カエル, 🐹 ハムスター, 🤖 ロボット, 🦄 ユニコーン"),
    ("ko", "🦊 여우, 🐺 늑대, 🐻 곰, 🦁 사자, 🐼 판다, 🐸 개구리, 🐹 햄스터, 🤖 로봇, 🦄 유니콘"),
    ("lt", "🦊 lapė, 🐺 vilkas, 🐻 meška, 🦁 liūtas, 🐼 panda, 🐸 varlė, 🐹 žiurkėnas, 🤖 robotas, 🦄 vienaragis"),
    ("pl", "🦊 lis, 🐺 wilk, 🐻 niedźwiedź, 🦁 lew, 🐼 panda, 🐸 żaba, 🐹 chomik, 🤖 robot, 🦄 jednorożec"),
    ("pt", "🦊 raposa, 🐺 lobo, 🐻 urso, 🦁 leão, 🐼 panda, 🐹 hamster, 🤖 robô, 🦄 unicórnio, 🦔 ouriço,
        🕊 pomba, 🐤 pintinho, ⭐ estrela, 🌅 nascer do sol, ☎ telefone, 💪 braço, 👞 sapato, 🧑‍⚕ médico,
        📢 megafone"),
    ("ru", "🦊 лиса, 🐺 волк, 🐻 медведь, 🦁 лев, 🐼 панда, 🐸 лягушка, 🐹 хомяк, 🤖 робот, 🦄 единорог"),
    ("sr", "🐹 хрчак, 🤖 робот, 🦄 једнорог"),
    ("sv", "🦊 räv, 🐺 varg, 🐻 björn, 🦁 lejon, 🐼 panda, 🐸 groda, 🐹 hamster, 🤖 robot, 🦄 enhörning"),
    ("sw", "🐸 chura, 🐹 buku, 🤖 roboti"),
    ("ur", "🐻 ریچھ, 🦁 ببر شیر, 🤖 روبوٹ"),
    ("vi", "🐼 gấu trúc, 🐹 chuột hamster, 🤖 rô-bốt"),
];

/// Each emoji that has such a word in the language with this `tag`, and the word.
pub(super) fn of(tag: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lists = PLAIN_WORDS.iter().filter(move |(language, _)| *language == tag);
    lists.flat_map(|(_, list)| list.split(',')).filter_map(|entry| entry.trim().split_once(' '))
}
