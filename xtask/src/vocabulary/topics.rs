//! Which emoji are in each topic. The choice is model-made, by how plain their names are.
//!
//! Of several with `|` between them, each language gets the one with its plainest name. One with `&`
//! after it has a description for a name, such as "red apple", and gets the word in that which it
//! shares with the emoji that follows.
//!
//! A seed picks pairs by their place, so changing a topic changes what shared seeds deal.

pub(super) const TOPICS: [(&str, &str); 21] = [
    (
        "animals",
        "🐕 🐈 🐎 🐄 🐖 🐐 🐁 🐇 🦊 🐺 🐻 🦁 🐅 🐘 🦒 🦓 🐒 🦍 🐼 🐨 🦘 🐪 🦌 🦔 🦇 🐸 🐢 🐍 🐊 🦏 🦛 🫏 \
         🐹 🦋 🐌 🐜 🕷 🦎",
    ),
    ("birds", "🐦 🐔 🐓 🦆 🪿 🦢 🦃 🦉 🦅 🕊 🦜 🦚 🦩 🐧 🦤 🪶 🥚 🪽 🐤"),
    ("sea", "🐟 🐋 🐬 🦈 🐙 🦀 🦞 🦐 🦑 🦪 🪼 🦭 🪸 🐢 🐧 ⚓ ⛵ 🚢 🛶 🌊 🧭 🌴"),
    ("food", "🍞 🥐 🥚 🧈 🧂 🍕 🍔 🍟 🌭 🥪 🌮 🍝 🍚&🍙 🍣 🥓 🥞 🧇 🍿 🍨 🍪 🍩 🍬 🍭 🥧 🥨"),
    ("fruit", "🍎&🍏 🍐 🍌 🍇 🍓 🍒 🍑 🍋 🍊 🍉 🍈 🍍 🥭 🥝 🥥 🫐 🥑 🫒"),
    ("vegetables", "🥕 🥔 🍅 🥒 🧅 🧄 🥦 🍆 🫑 🌶 🍄 🫘 🥜 🌰 🫒 🥑 🌽 🥗"),
    ("clothes", "👕 👖 👗 🧥 🧦 🧣 🧤 🩳 👔 👓 🕶 👜 🎒 👛 👙 👘 💍 ⌚ 👑 🎩&👒 👞&👟 👢&🥾 ☂"),
    ("body", "👁 👂 👃 👄 👅 🦷 🦵 🦶 🧠 🫁 🦴 💀 ❤&💚 👣 💪 ✋&👋 👀 🫆"),
    ("health", "💊 💉 🩺 🌡 🩹 🩼 🚑 🏥 🪥 🧼 🦷 🩻 🔬 🦠 🚿 👓 🧠 🦴"),
    ("people", "👶 🧒 👦 👧 👨 👩 👴 👵 👪 🤴 👸 🦸 🧙 🧚 🧛 🧞 👻 🤖 🥷 👽"),
    (
        "jobs",
        "🧑‍🍳|👨‍🍳|👩‍🍳 🧑‍🏫|👩‍🏫|👨‍🏫 🧑‍🌾|👨‍🌾|👩‍🌾 🧑‍🔧|👨‍🔧|👩‍🔧 🧑‍🔬|👩‍🔬|👨‍🔬 🧑‍🎤|👩‍🎤|👨‍🎤 \
         🧑‍🎨|👩‍🎨|👨‍🎨 🧑‍✈|👨‍✈|👩‍✈ 🧑‍🚀|👩‍🚀|👨‍🚀 🧑‍🚒|👨‍🚒|👩‍🚒 🧑‍⚖|👩‍⚖|👨‍⚖ 🧑‍🎓|👩‍🎓|👨‍🎓 \
         🧑‍⚕|👩‍⚕|👨‍⚕ 🧑‍🏭|👨‍🏭|👩‍🏭 🧑‍💼|👩‍💼|👨‍💼 🧑‍💻|👩‍💻|👨‍💻 👮|👮‍♂|👮‍♀ 🕵|🕵‍♂|🕵‍♀ \
         💂|💂‍♂|💂‍♀ 👷|👷‍♂|👷‍♀",
    ),
    ("home", "🏠 🚪 🪟 🛏 🪑 🪞 🚽 🚿 🛁 🔑 💡 🕯 📺 ☎ 📻 🧹 🧺 🪣 🧼 🧽 🪥 🥄 🫖 🪜"),
    ("school", "🏫 🎒 📖&📕 📓 ✏ 🖊 🖍 🖌 ✂ 📏&📐 📎 💻 🧮 📅 🔬 🔭 🧪 🔔 🪑 🖨 ⌨ 📰 ✉"),
    ("town", "🏠 🏫 🏥 🏦 🏨 🏤 🏭 🏰 ⛪ 🕌 🕍 🏟 ⛲ 🚉 🚏 🚇 📮 🎡 🎢 🛣 🚕 🚌"),
    ("transport", "🚗 🚌 🚕 🚆 🚊 🚇 🚲 🏍 🚜 🚑 🚒 🚓 ✈ 🚁 🚀 🚢 ⛵ ⛴ 🛶 🛹 🚂 🪂 🚐 🛞"),
    ("weather", "☀ ☁ 🌧&☔ 🌨&⛄ 🌫 🌪 🌀 🌈 ❄ ☃ ☂ 💧 🧊 🌡 🌅 🌇 ⭐ 🕶 🧣 🧤"),
    ("nature", "⛰ 🌋 🏜 🌳&🌲 🌴 🌵 🌹 🌷 🌻 💐 🍄 🪨 🪵 🔥 🌈 ⭐ ☀ ☁ 🌕 ☄ 🪶 🌊 ⛺"),
    ("sport", "⚽ 🏀 🏐 ⚾ 🎾 🏓 🏸 🎳 🏒 🏑 🏉 🥊 ⛸ 🎿 🛷 🛹 🚲 🏆 🏟 ⏱ 🎣 🛶"),
    ("music", "🎸 🎻 🎺 🎷 🥁 🪗 🪕 🪈 🪇 🪉 🎹 🎤 🎧 📻 🔔 🎵 🎼 📢 🎫"),
    ("toys", "🧸 🎈 🪁 🪀 🧩 ⚽ 🏀 🛹 🛴 🚲 🛷 🚂 🚗 🚜 🚁 🚀 ⛵ 🤖 🦄 🥁 🎺 🎸 🎮 🪃 🪆"),
    ("tools", "🔨 🪓 🔧 🪛 ⛏ ✂ 🧰 🪜 🧲 🔦 🔋 🪝 ⚙ ⛓ 🧵 🪡 🧱 🪣 🧹 🖌"),
];

/// The other built-in picture decks, which are for a language too.
pub(super) const PICTURE_DECKS: [(&str, &str); 2] = [
    ("symbols", "⭐ ☀ ☁ 🔥 💧 🌈 🎵 🔔 ⚓ ♾ ❄ ➕ ➖ ➗ ✖ ⚠ 💡 🧲 🔑 ☯ ⚙ 💀"),
    ("treasure", "💎 👑 💍 🪙 💰 🏆 🔑 🧭 📜 🏺 🔮 🦪 🗡 🛡 🪄 🕯 🔭 🌋 🏰 🐉 🧞 💀 🪶 🪞"),
];

/// In no topic, but suggested for a word that names them.
pub(super) const OTHERS: &str = "
    🐑 🐏 🐂 🐗 🐀 🐿 🦫 🦦 🦡 🦨 🦝 🦥 🦙 🦬 🐆 🦧 🫎 🦣 🦖 🐩 🐝 🐞 🪲 🦗 🪳 🦂 🦟 🪰 🪱 🐛 🕸 🐚 \
    🌲 🌱 🧀 🧢 👟 🎲 📚 🫀 🍂 🍁 🌸 🌼 🪷 🌙 🌍 🏝 🏕 🛖 🏢 🏬 🥖 🥯 🌯 🧆 🥟 🎂 🧁 🍫 🍯 🥛 ☕ 🍵 🍷 🍺 🥢 🔪 🫙 \
    🪚 🛋 🛗 🪒 🧷 🛒 🗑 📦 📕 🗺 📱 🖥 🖱 📷 💳 🧾 💼 🧳 🎁 🎀 🎆 🎄 🎅 ⏰ ⌛ 🔒 🔌 💣 🏹 ⚖ 🧬 🛰 \
    👒 💄 🧶 🪢 🚚 🚛 🛵 🚤 💺 ⛽ 🚦 💋 🤝 💒 🧟 🧝 🤡 😀 😢 😴 😠
";

/// Everyday English for emoji whose own names are not. These are model-made.
pub(super) const ENGLISH_WORDS: &str = "
    🐑 sheep 🐝 bee 🐞 ladybird 🐞 ladybug 🐿 squirrel 🐔 hen 🐤 chick 🐂 bull 🦖 dinosaur 🦛 hippo 🦏 rhino
    🐢 tortoise 🐚 shell 🧀 cheese ☕ coffee 🍵 tea 🥛 milk 🍷 wine 🍺 beer 🍯 honey 🍫 chocolate 🎂 cake
    🍊 orange 🌽 corn 🥗 salad 🥝 kiwi 🍆 eggplant 🍪 biscuit 🍬 sweets 🍝 pasta 🍔 burger 💧 water 🔪 knife
    🌙 moon 🌍 earth 🌍 world 🌼 flower 🍂 leaf 🌱 plant 🏝 island 🌊 wave 🪨 stone 🚲 bike ✈ plane
    ✈ airplane ⛵ boat 🚚 truck 🚚 lorry 🏍 motorbike 🛋 sofa 🛁 bathtub 🛗 elevator 📱 phone 🖥 computer
    📺 tv ⏰ clock 🗺 map 🎁 gift 🎁 present 🧳 suitcase 👜 bag 💰 money 🔒 lock 🧢 cap 👖 trousers 👕 shirt
    🎲 dice ⚽ ball ⚽ soccer 🎹 piano 🪚 saw 🧑‍⚕ doctor 👴 grandfather 👵 grandmother 🧙 wizard
    😀 happy 😢 sad 😠 angry 😴 sleep 🤡 clown 💋 kiss
";
