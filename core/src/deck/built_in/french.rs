//! Everyday French words. Nouns keep their article, as learners need it.

use alloc::vec::Vec;

use crate::deck::{Face, Pair};

pub(super) fn pairs() -> Vec<Pair> {
    let [french, english] = ["fr", "en"].map(|tag| tag.parse().ok());
    let pair = |&[word, meaning]: &[&str; 2]| {
        [Face::text(word).in_language(french), Face::text(meaning).in_language(english)]
    };
    WORDS.iter().map(pair).collect()
}

#[rustfmt::skip]
const WORDS: &[[&str; 2]] = &[
    ["le chien", "dog"], ["le chat", "cat"], ["le cheval", "horse"], ["l'oiseau", "bird"],
    ["le poisson", "fish"], ["la vache", "cow"], ["le cochon", "pig"],
    ["le mouton", "sheep"], ["la souris", "mouse"], ["le lapin", "rabbit"],
    ["le canard", "duck"], ["la grenouille", "frog"], ["l'abeille", "bee"],
    ["le papillon", "butterfly"], ["le loup", "wolf"], ["l'ours", "bear"],

    ["le pain", "bread"], ["le lait", "milk"], ["l'eau", "water"], ["le fromage", "cheese"],
    ["la pomme", "apple"], ["la poire", "pear"], ["la fraise", "strawberry"],
    ["l'œuf", "egg"], ["le beurre", "butter"], ["le gâteau", "cake"], ["le sucre", "sugar"],
    ["le sel", "salt"], ["le riz", "rice"], ["le miel", "honey"], ["la viande", "meat"],
    ["le thé", "tea"],

    ["la maison", "house"], ["la porte", "door"], ["la fenêtre", "window"],
    ["la chaise", "chair"], ["le lit", "bed"], ["la cuisine", "kitchen"],
    ["le jardin", "garden"], ["la clé", "key"], ["le toit", "roof"], ["le mur", "wall"],
    ["le couteau", "knife"], ["la fourchette", "fork"], ["la cuillère", "spoon"],
    ["l'assiette", "plate"], ["la tasse", "cup"], ["le savon", "soap"],

    ["la mère", "mother"], ["le père", "father"], ["la sœur", "sister"],
    ["le frère", "brother"], ["l'enfant", "child"], ["l'ami", "friend"],
    ["la femme", "woman"], ["l'homme", "man"], ["le roi", "king"], ["la reine", "queen"],

    ["la tête", "head"], ["la main", "hand"], ["le pied", "foot"], ["l'œil", "eye"],
    ["le nez", "nose"], ["la bouche", "mouth"], ["l'oreille", "ear"], ["le bras", "arm"],
    ["la jambe", "leg"], ["le cœur", "heart"], ["la dent", "tooth"], ["le genou", "knee"],

    ["le soleil", "sun"], ["la lune", "moon"], ["l'étoile", "star"], ["le ciel", "sky"],
    ["la pluie", "rain"], ["la neige", "snow"], ["le vent", "wind"], ["le nuage", "cloud"],
    ["la mer", "sea"], ["la montagne", "mountain"], ["l'arbre", "tree"],
    ["la fleur", "flower"], ["la forêt", "forest"], ["la plage", "beach"],
    ["le feu", "fire"], ["l'île", "island"],

    ["l'école", "school"], ["le livre", "book"], ["le stylo", "pen"], ["la voiture", "car"],
    ["le vélo", "bicycle"], ["l'avion", "aeroplane"], ["le bateau", "boat"],
    ["la rue", "street"], ["la ville", "town"], ["le pont", "bridge"],
    ["le magasin", "shop"], ["le château", "castle"],

    ["le chapeau", "hat"], ["la chaussure", "shoe"], ["la chemise", "shirt"],
    ["la robe", "dress"], ["le manteau", "coat"], ["la jupe", "skirt"], ["le gant", "glove"],
    ["la chaussette", "sock"],

    ["le jour", "day"], ["la nuit", "night"], ["le matin", "morning"],
    ["le soir", "evening"], ["la semaine", "week"], ["le mois", "month"],
    ["l'année", "year"], ["l'hiver", "winter"], ["l'été", "summer"],
    ["le printemps", "spring"],

    ["rouge", "red"], ["bleu", "blue"], ["vert", "green"], ["jaune", "yellow"],
    ["noir", "black"], ["blanc", "white"], ["grand", "big"], ["petit", "small"],
    ["chaud", "hot"], ["froid", "cold"],

    ["manger", "to eat"], ["boire", "to drink"], ["dormir", "to sleep"], ["lire", "to read"],
    ["écrire", "to write"], ["courir", "to run"], ["chanter", "to sing"],
    ["jouer", "to play"], ["nager", "to swim"], ["parler", "to speak"],
];
