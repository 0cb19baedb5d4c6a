### Japanese, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = 「{ $given }」という{ $what }はありません。{ $choices }から選んでください
between-items = { "、" }
between-long-items = { "／" }
between-sentences = { "" }
list-and = { $others }、{ $last }
list-or = { $others }または{ $last }
list-and-more = { $named }、ほか{ $more }件
verbatim = { $text }
sentence = { $phrase }。
date = { $year }/{ $month }/{ $day }
date-and-time = { $date } { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = 神経衰弱は覚えるゲームなので、ヒントはありません。最後にふり返りができます
no-hint-betting = ヒントはハンドのプレイ中に使えます。まずベットしてください
no-hint-no-move = 今はできる操作がありません
review-too-early = ゲームの途中でふり返ると、答えがわかってしまいます
category = { $game }、{ $kind }
position = { $row }行{ $column }列
size-malformed = サイズは4x6のように「行数x列数」で書いてください
size-too-large = そのサイズは大きすぎます
memory-title = 神経衰弱
blackjack-title = ブラックジャック
pacman-title = Pac-Man
memory-about = カードをめくってペアを見つけます
blackjack-about = 21を超えないようにディーラーと勝負します
pacman-about = 少ないコマンドでクッキーを全部食べます
memory-score-heading = 回数
blackjack-score-heading = チップ
memory-guesses = { $guesses }回
blackjack-chips = { $chips }チップ
pacman-commands = { $commands }コマンド
noun-game = ゲーム
replay-setup = 初期設定が正しくありません：{ $why }
replay-move = { $number }手目の「{ $command }」を実行できません：{ $why }
replay-showed-otherwise = 記録されたときと結果がちがいます
unranked-unfinished = まだ終わっていません
unranked-not-solo = 1人プレイだけが対象です
unranked-seeded = シードを指定して配られています
unranked-stacked = シューのカードの順番が指定されています
unranked-other-table = 標準テーブルのゲームだけが対象です
unranked-broke = ベットするチップがなくなって終わりました
unranked-scripted = JSONプロトコルでプレイされました
unranked-hinted = ヒントを使いました
unranked-corrected = ミスの指摘がオンになっています
unranked-practice = 練習用のゲームです
unranked-handmade = セーブデータが手作業で書かれています
name-numbered = { $name } { $number }
name-you = あなた
name-player = プレイヤー
play-computers-turn = コンピューターの番です

## Playing cards

not-a-rank = 「{ $text }」はカードの数字ではありません。A、2〜10、J、Q、Kを使ってください
not-a-suit = 「{ $text }」はカードのマークではありません。C、D、H、Sを使ってください
not-a-card = 「{ $text }」はカードではありません。10Hのように、A、2〜10、J、Q、Kのあとに、C、D、H、Sのどれかを書いてください
card = { $suit }の{ $rank }
rank-ace = エース
rank-two = 2
rank-three = 3
rank-four = 4
rank-five = 5
rank-six = 6
rank-seven = 7
rank-eight = 8
rank-nine = 9
rank-ten = 10
rank-jack = ジャック
rank-queen = クイーン
rank-king = キング
suit-clubs = クラブ
suit-diamonds = ダイヤ
suit-hearts = ハート
suit-spades = スペード

## Decks

deck-numbers = 数字
deck-numbers-about = 1からの数字
noun-deck = デッキ
deck-letters = 英字
deck-letters-about = アルファベットの大文字と小文字
deck-colours = 色
deck-colours-about = 色とその名前
deck-animals = どうぶつ
deck-animals-about = どうぶつの絵
deck-toys = おもちゃ
deck-toys-about = おもちゃやゲームの絵
deck-symbols = マーク
deck-symbols-about = マークや形の絵
deck-treasure = たからもの
deck-treasure-about = たからさがしの絵
deck-playing-cards = トランプ
deck-playing-cards-about = 52枚のトランプ
deck-sums = たし算
deck-sums-about = 10 + 10までのたし算とその答え
deck-times-tables = かけ算
deck-times-tables-about = 12 × 12までのかけ算とその答え
deck-french = フランス語
deck-french-about = フランス語の単語とその英語
deck-sounds = 音
deck-sounds-about = いろいろな音の聞き分け
not-media = メディアは emoji:EMOJI、card:CARD、synth:NAME、sha256:HASH のどれかで指定します
deck-has-words = ことば
deck-has-colours = 色
deck-has-pictures = 絵
deck-has-sounds = 音
showing-word = ことば
showing-picture = 絵
showing-sound = 音
showing-word-and-picture = ことばと絵
noun-showing = 表示方法
not-a-language = 「{ $given }」は言語ではありません。esやpt-BRなどのタグか、Spanishなどの名前を指定してください
showing-other-way-round = このデッキでは順番が逆です。{ $swapped }を選んでください
showing-impossible = このデッキの面{ $number }には{ $showing }がありません。{ $possible }を選んでください
quoted = 「{ $text }」
quoted-pair = 「{ $first } / { $second }」
deck-too-small = デッキ「{ $deck }」で作れるのは{ $capacity }ペアですが、このボードには{ $wanted }ペア必要です
deck-more-clashes = ほか{ $left_out }組
deck-too-alike = { $shortfall }。次のものは似すぎていて、同じボードに並べられません：{ $clashes }
deck-name =
    { $name ->
        [numbers] 数字
        [letters] 英字
        [colours] 色
        [animals] どうぶつ
        [toys] おもちゃ
        [symbols] マーク
        [treasure] たからもの
        [playing-cards] トランプ
        [sums] たし算
        [times-tables] かけ算
        [french] フランス語
        [sounds] 音
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] いぬ
        [cat] ねこ
        [mouse] ねずみ
        [rabbit] うさぎ
        [fox] きつね
        [bear] くま
        [panda] パンダ
        [koala] コアラ
        [tiger] とら
        [lion] ライオン
        [cow] うし
        [pig] ぶた
        [frog] かえる
        [monkey] さる
        [hen] にわとり
        [penguin] ペンギン
        [duck] かも
        [owl] ふくろう
        [bat] こうもり
        [horse] うま
        [bee] はち
        [butterfly] ちょうちょ
        [snail] かたつむり
        [ladybird] てんとうむし
        [turtle] かめ
        [snake] へび
        [octopus] たこ
        [crab] かに
        [fish] さかな
        [dolphin] いるか
        [whale] くじら
        [shark] さめ
        [crocodile] わに
        [zebra] しまうま
        [elephant] ぞう
        [giraffe] きりん
        [camel] らくだ
        [sheep] ひつじ
        [hedgehog] はりねずみ
        [parrot] オウム
        [flamingo] フラミンゴ
        [peacock] くじゃく
        [swan] はくちょう
        [kangaroo] カンガルー
        [rhino] さい
        [hippo] かば
        [goat] やぎ
        [deer] しか
        [sloth] なまけもの
        [ant] あり
        [teddy-bear] ぬいぐるみ
        [balloon] ふうせん
        [kite] たこ
        [yo-yo] ヨーヨー
        [dice] さいころ
        [jigsaw] パズル
        [football] サッカーボール
        [basketball] バスケットボール
        [tennis-ball] テニスボール
        [ping-pong] たっきゅう
        [badminton] バドミントン
        [skittles] ボウリング
        [darts] ダーツ
        [skateboard] スケートボード
        [scooter] キックボード
        [bicycle] じてんしゃ
        [roller-skate] ローラースケート
        [sledge] そり
        [train] きかんしゃ
        [car] くるま
        [fire-engine] しょうぼうしゃ
        [tractor] トラクター
        [helicopter] ヘリコプター
        [rocket] ロケット
        [boat] ヨット
        [robot] ロボット
        [dinosaur] きょうりゅう
        [unicorn] ユニコーン
        [drum] たいこ
        [trumpet] ラッパ
        [guitar] ギター
        [piano] ピアノ
        [paints] えのぐ
        [video-game] ゲーム
        [boomerang] ブーメラン
        [nesting-dolls] マトリョーシカ
        [star] ほし
        [heart] ハート
        [moon] つき
        [sun] たいよう
        [lightning] かみなり
        [flame] ほのお
        [drop] しずく
        [rainbow] にじ
        [spiral] うずまき
        [clover] クローバー
        [note] おんぷ
        [bell] ベル
        [anchor] いかり
        [peace] ピースマーク
        [yin-yang] いんよう
        [recycling] リサイクル
        [infinity] むげん
        [atom] げんし
        [snowflake] ゆき
        [tick] チェック
        [cross] ばつ
        [question] はてな
        [exclamation] びっくり
        [plus] たす
        [divide] わる
        [circle] まる
        [square] しかく
        [triangle] さんかく
        [diamond] ひしがた
        [no-entry] はいれません
        [warning] ちゅうい
        [flag] はた
        [padlock] じょうまえ
        [light-bulb] でんきゅう
        [hourglass] すなどけい
        [magnet] じしゃく
        [gem] ほうせき
        [crown] おうかん
        [ring] ゆびわ
        [coin] コイン
        [money-bag] おかねのふくろ
        [trophy] トロフィー
        [medal] メダル
        [key] かぎ
        [map] ちず
        [compass] コンパス
        [scroll] まきもの
        [urn] つぼ
        [crystal-ball] すいしょうだま
        [beads] くびかざり
        [pearl] しんじゅ
        [shell] かいがら
        [dagger] けん
        [shield] たて
        [bow] ゆみや
        [trident] みつまたのやり
        [wand] まほうのつえ
        [potion] まほうのくすり
        [oil-lamp] ランプ
        [candle] ろうそく
        [telescope] ぼうえんきょう
        [pickaxe] つるはし
        [island] しま
        [volcano] かざん
        [castle] おしろ
        [statue] モアイ
        [dragon] りゅう
        [mermaid] にんぎょ
        [genie] まじん
        [skull] どくろ
        [feather] はね
        [mirror] かがみ
        [red] あか
        [orange] オレンジ
        [yellow] きいろ
        [lime] きみどり
        [green] みどり
        [teal] あおみどり
        [turquoise] ターコイズ
        [sky-blue] みずいろ
        [blue] あお
        [navy] こんいろ
        [purple] むらさき
        [lilac] うすむらさき
        [magenta] あかむらさき
        [pink] ピンク
        [maroon] あずきいろ
        [brown] ちゃいろ
        [beige] ベージュ
        [white] しろ
        [grey] はいいろ
        [black] くろ
        [beep] ピーッ
        [bubbles] あわ
        [buzz] ブザー
        [chirp] ことり
        [cuckoo] カッコウ
        [doorbell] ピンポーン
        [fanfare] ファンファーレ
        [gong] どら
        [heartbeat] しんぞう
        [horn] クラクション
        [laser] レーザー
        [siren] サイレン
        [telephone] でんわ
        [tick-tock] チクタク
        [whistle] ふえ
        [wind] かぜ
       *[other] { $name }
    }

## Memory

memory-not-a-move = 操作は「flip 2 3」のように「flip 行 列」と入力します
memory-refusal-no-tile = { $position }にカードはありません
memory-refusal-already-up = { $position }のカードはもうめくってあります
memory-refusal-same-half = { $tile }はもうめくってあります。次は、もう半分から{ $other }をめくってください
memory-refusal-miss-showing = さっきの2まいはペアではないので、先にもどしてください
memory-refusal-no-miss = もどすカードはありません
memory-refusal-over = ゲームは終わりました
memory-flipped = { $name }が{ $position }をめくりました。{ $face }です。
memory-matched-twins = そろいました！
memory-matched = { $first }と{ $second }がそろいました！
memory-missed = { $first }と{ $second }はペアではありません。
memory-finished = { $guesses }回で{ $pairs }ペアを全部見つけました。
memory-won-with = { $pairs }ペアで{ $name }の勝ちです！
memory-tied-with = 引き分けです。{ $names }が{ $pairs }ペアずつ見つけました。
memory-a-question = 問題のカード
memory-an-answer = 答えのカード
memory-layout-out-of-range = ボードのカードは{ $least }〜{ $most }枚（{ $fewest_pairs }〜{ $most_pairs }ペア）です。{ $tiles }枚にはできません
memory-layout-odd-size = { $size }は{ $tiles }枚ですが、ペアを作るには偶数が必要です。{ $even }を試してください
memory-layout-odd-tiles = カードは{ $tiles }枚ですが、ペアを作るには偶数が必要です
memory-layout-columns = { $tiles }枚のカードは{ $columns }列にきちんと並びません
memory-easy-about = 1回見ただけのカードは、ほとんど覚えません
memory-medium-about = 直前の1、2回を覚えています
memory-hard-about = 直前の数回を覚えています
memory-perfect-about = 何も忘れません
memory-master-about = 何も忘れず、手がかりを見せないかけ引きもします
memory-easy = よわい
memory-medium = ふつう
memory-hard = つよい
memory-perfect = かんぺき
memory-master = 名人
memory-easy-computer = CPU（よわい）
memory-medium-computer = CPU（ふつう）
memory-hard-computer = CPU（つよい）
memory-perfect-computer = CPU（かんぺき）
memory-master-computer = CPU（名人）
memory-keys-differ = 「{ $label }」の2枚のカードでキーがちがいます。キーはカードの内容と一緒に動かしてください
memory-headline = 全部そろいました！
memory-headline-won = { $name }の勝ち！
memory-progress = { $deck } { $size }、{ $found }/{ $pairs }ペア、{ $detail }
memory-category-in-halves = { $board }（半分ずつ）
memory-category = { $deck } { $size }
memory-category-short = { $deck } { $size }（{ $pairs }ペア）
memory-verdict = { $guesses }回でした。全部覚えていれば平均{ $perfect }回です。
memory-verdict-all = 合わせて{ $guesses }回でした。全部覚えていれば平均{ $perfect }回です。
memory-verdict-seat = { $name }は{ $guesses }回で{ $pairs }ペア見つけました（{ $slips }）。
memory-slip-key = 「うっかり」は、1枚目の相手のカードが前に出ていたのに、はずしたことです。
memory-no-slips = うっかりなし
memory-slips = うっかり{ $slips }回
memory-setup-unpaired = キー{ $key }のカードが{ $tiles }枚あります。ペアは2枚です
memory-setup-same-half = キー{ $key }のカードが2枚とも同じ側にあります
memory-setup-seats = 神経衰弱は1〜{ $most }人用です。{ $seats }人では遊べません

## Blackjack

blackjack-time-to-bet = 今はベットするときです
blackjack-time-to-insure = 今は保険をかけるかどうかを決めるときです
blackjack-time-to-play = 今はハンドをプレイするときです
blackjack-time-for-dealer = ディーラーの番です
blackjack-time-over = ゲームは終わりました
blackjack-refusal-not-a-bet = ベットは{ $least }〜{ $most }で、{ $least }の倍数にしてください
blackjack-refusal-too-few-chips = { $needed }チップ必要ですが、手持ちは{ $held }です
blackjack-refusal-not-two-cards = { $action }できるのは、ハンドが最初の2枚のときだけです
blackjack-refusal-not-a-pair = スプリットできるのは、同じ点数の2枚だけです
blackjack-refusal-split-limit = このテーブルでは、スプリットは{ $hands }ハンドまでです
blackjack-refusal-no-surrender = このテーブルではサレンダーできません
blackjack-refusal-surrender-after-split = スプリットのあとはサレンダーできません
blackjack-effect-insure = ディーラーのブラックジャックに{ $cost }ベット。当たれば{ $winnings }獲得
blackjack-effect-decline = 保険をかけずに続けます
blackjack-effect-hit = もう1枚引きます
blackjack-effect-stand = { $points }で止めます
blackjack-effect-double = { $stake }追加して、1枚だけ引きます
blackjack-effect-split = { $stake }追加して、2つのハンドに分けます
blackjack-effect-surrender = 勝負を降りて、{ $refund }を取り戻します
blackjack-insure = 保険あり
blackjack-decline = 保険なし
blackjack-hit = ヒット
blackjack-stand = スタンド
blackjack-double = ダブル
blackjack-split = スプリット
blackjack-surrender = サレンダー
blackjack-bet = { $stake }ベット
blackjack-not-a-move = 操作は「bet N」、hit、stand、double、split、surrender、insure、declineのどれかです
blackjack-making-bust = { $card }（合計{ $total }でバスト）
blackjack-making = { $card }（合計{ $total }）
blackjack-insured = { $name }は{ $stake }で保険をかけました。
blackjack-declined = { $name }は保険をかけませんでした。
blackjack-peeked-blackjack = ディーラーが確認しました。ブラックジャックです。
blackjack-peeked = ディーラーが確認しました。ブラックジャックではありません。
blackjack-insurance-settled = { $name }の保険は{ $gain }です。
blackjack-did-hit = { $name }はヒットして、{ $card }を引きました。
blackjack-stood = { $name }は{ $total }でスタンドしました。
blackjack-doubled = { $name }はダブルして、{ $card }を引きました。
blackjack-did-split = { $name }はスプリットしました。
blackjack-surrendered = { $name }はサレンダーしました。
blackjack-revealed = ディーラーが{ $card }をめくりました。
blackjack-drew = ディーラーが{ $card }を引きました。
blackjack-gain-on-hand = ハンド{ $hand }で{ $gain }
blackjack-settled-blackjack = ブラックジャック！{ $name }は{ $gain }です！
blackjack-settled-push = { $name }は{ $gain }です。ベットは戻ります。
blackjack-settled = { $name }は{ $gain }です。
blackjack-shuffled-all = カットカードが出たので、シューをシャッフルしました。
blackjack-shuffled-discards = シューが空になったので、捨て札をシャッフルしました。
blackjack-shuffled-extra = カードがすべてテーブルに出たので、予備のデッキを開けました。
blackjack-up = プラス{ $difference }
blackjack-even = 増減なし
blackjack-down = マイナス{ $difference }
blackjack-finished-with = { $name }は{ $chips }チップ（{ $change }）でした
blackjack-over-early = ベットするチップが足りなくなり、{ $rounds }ラウンドで終了しました。{ $standings }。
blackjack-over = { $rounds }ラウンドが終わりました。{ $standings }。
blackjack-won = { $difference }チップの勝ち
blackjack-pushed = 引き分け
blackjack-lost = { $difference }チップの負け
blackjack-hint-chips = { $chips }チップ
blackjack-hand-too-short = ハンドには2枚以上のカードが必要です
blackjack-hand-bust = そのハンドは21を超えて負けているので、もう何も選べません
blackjack-hand-too-many = { $decks }デッキのシューには、{ $rank }と同じカードは{ $most }枚しかありません
blackjack-headline-won = { $name }がトップです！
headline-tie = 引き分けです！
blackjack-headline-broke = チップがなくなりました
blackjack-headline-up = { $chips }チップのプラス！
blackjack-headline-even = プラスマイナスゼロ
blackjack-headline-down = { $chips }チップのマイナス
blackjack-progress = ラウンド{ $round }/{ $rounds }、{ $detail }
blackjack-category = 標準テーブル
blackjack-review-key = 単位は獲得チップです。「ハウスエッジ」は同じベットで最善のプレイをしたときの平均、「プレイ」はミスによる損、残りが「運」です。選択は、実際のハンドとディーラーの表のカードだけで判定し、ほかのカードは数えません。
blackjack-no-choices = 選択なし
blackjack-no-mistakes = { $choices }回の選択でミスなし
blackjack-mistakes = { $choices }回の選択でミス{ $mistakes }回
blackjack-mistakes-costing = { $record }（{ $cost }チップの損）
blackjack-verdict-unlucky = { $name }は{ $record }でした。運で{ $luck }損をしました。
blackjack-verdict-lucky = { $name }は{ $record }でした。運で{ $luck }得をしました。
blackjack-house-edge = ハウスエッジ
blackjack-play = プレイ
blackjack-luck = 運
blackjack-result = 結果
blackjack-as-the-chart = { $choice }（戦略表どおり）
less-than = <{ $number }
name-computer = CPU
blackjack-setup-out-of-range = ブラックジャックの{ $what }は{ $least }〜{ $most }です。{ $found }にはできません
blackjack-setup-stack = 指定された{ $card }の枚数が、{ $decks }デッキのシューにある枚数を超えています
blackjack-limit-players = 人数
blackjack-limit-chips = 最初のチップ数
blackjack-limit-rounds = ラウンド数
blackjack-limit-decks = デッキ数
blackjack-limit-splitting = スプリットの上限ハンド数
blackjack-rule-decks = { $decks }デッキ
blackjack-rule-pays = ブラックジャックの配当は{ $odds }
blackjack-rule-stands = ディーラーはソフト17でスタンド
blackjack-rule-hits = ディーラーはソフト17でヒット
blackjack-rule-split = スプリットは{ $hands }ハンドまで
blackjack-rule-surrender = レイトサレンダーあり
blackjack-rule-shuffle = 毎ラウンドシャッフル
blackjack-natural = ブラックジャック
blackjack-hand-against = { $ranks }（{ $total }）対{ $upcard }
blackjack-soft = ソフト{ $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = ハード{ $points }
blackjack-row-pair = { $rank }のペア
blackjack-row-aces = エースのペア
blackjack-cell = { $row }対{ $upcard }
blackjack-rows-two = { $first }か{ $last }
blackjack-rows-range = { $first }〜{ $last }
blackjack-rows-or-less = { $last }以下
blackjack-rows-or-more = { $first }以上
blackjack-rows-barred = { $hands }（{ $action }できないとき）
blackjack-upcards-range = { $first }〜{ $last }
blackjack-thumb = { $hands }：{ $cases }、それ以外は{ $action }
blackjack-thumb-against = ディーラーが{ $upcards }なら{ $action }
blackjack-thumb-always = { $hands }：いつでも{ $action }
blackjack-never-insure = 保険はかけないのが基本です
blackjack-cost = ベットの{ $percent }%
blackjack-cost-slight = ベットの{ $percent }%未満
blackjack-corrected = { $cell }では、{ $chose }ではなく{ $answer }が正解です。このミスは平均で{ $cost }の損になります。
blackjack-corrected-insurance = 保険は平均で{ $cost }の損になります。
blackjack-corrected-for = { $name }：{ $correction }
blackjack-hint-agrees = 戦略表でも、{ $cell }は{ $best }です。
blackjack-hint-disagrees = 戦略表では{ $cell }は{ $chart }ですが、このカードの組み合わせなら{ $best }のほうが有利です。
drill-title = ブラックジャックの練習
drill-about = ブラックジャックのヒット、スタンド、ダブル、スプリットの使いどころを練習します
drill-not-a-move = 操作はhit、stand、double、split、surrenderのどれかです
drill-refusal-unanswered = 先にこのハンドをどうするか答えてください
drill-refusal-answered = このハンドにはもう答えました
drill-setup-hands = 練習は1〜{ $most }ハンドです。{ $found }ハンドにはできません
drill-setup-blackjack = 選ぶ余地のないブラックジャックのハンドが含まれています
drill-right = 正解です。{ $cell }は{ $answer }です。
drill-headline = { $hands }問中{ $right }問正解
drill-progress = ハンド{ $hand }/{ $hands }
drill-verdict-perfect = すべて戦略表どおりにプレイできました。
drill-verdict-missed = まちがえた{ $missed }ハンドは、これからの練習でまた出てきます。
drill-record = { $cells }マス中{ $seen }マスを練習しました。正解率は{ $percent }%です。
drill-record-none = 練習したマスはまだありません。
no-hint-drill = 練習にヒントはありません。戦略表を見てください

## Pac-Man

pacman-hint-left = 左を向きましょう。
pacman-hint-right = 右を向きましょう。
pacman-hint-move = 進みましょう。
pacman-hint-exact = ここからの最短ルートは{ $commands }コマンドです。
pacman-hint-found = 見つかった中での最短ルートは、ここから{ $commands }コマンドです。
pacman-par = 目標
pacman-par-found = 目標（暫定）
pacman-par-is-exact = 最も少ないコマンド数
pacman-par-is-found = 見つかった中での最短ルート
pacman-verdict-beaten = 見つかっていた最短ルートに勝ちました。あなたの{ $par }が新しい目標です！
pacman-verdict-made = 目標は{ $par }（{ $what }）。みごと達成です！
pacman-verdict-over = 目標は{ $par }（{ $what }）です。目標を{ $over }オーバーしました。
pacman-command-left = 左
pacman-command-right = 右
pacman-command-move = 前進
noun-command = コマンド
pacman-over = クッキーはもう全部食べました
pacman-facing-up = 上
pacman-facing-right = 右
pacman-facing-down = 下
pacman-facing-left = 左
pacman-bumped = Pac-Manは、はしにぶつかって進めませんでした。
pacman-ate = Pac-Manがクッキーを食べました！
pacman-finished = { $commands }コマンドでクリアしました。
pacman-headline = クッキーを全部食べました！
pacman-progress = { $size }、クッキー{ $eaten }/{ $cookies }個、{ $commands }
pacman-category = { $size }・クッキー{ $cookies }個
pacman-repeated = { $command }×{ $times }
pacman-setup-size = マス目は2マス以上、{ $most }x{ $most }以下です。{ $size }にはできません
pacman-setup-no-cookies = クッキーがありません
pacman-setup-cookie = { $position }にはクッキーを置けません
pacman-not-a-density = クッキーを置くマスの割合（%）を、1〜100の整数で指定してください
pacman-none-eaten = なし（クッキーを食べていません）
pacman-eaten-of = { $eaten }/{ $cookies }
pacman-score-heading = コマンド
pacman-moves-among = そのうち前進
pacman-cookies-eaten = 食べたクッキー
pacman-commands-per-cookie = 1個あたりのコマンド

## Mazes

maze-title = 迷路
maze-about = おばけをよけて、Pac-Manを1歩ずつ進めます
maze-level = レベル{ $number }
maze-level-title = レベル{ $number }
maze-dated-title = { $date }の迷路
maze-drawn-title = 自作の迷路
maze-not-yet = その日はまだ来ていません
maze-of-the-day-dated = { $date }の迷路
maze-drawn = 自作の迷路
maze-not-a-level = 1〜{ $last }のレベル、「today」、または2027-01-31のような日付を指定してください
maze-chapter-ideas = ひとつずつ覚えよう
maze-chapter-two = おばけ2ひき
maze-chapter-three = おばけ3びき
maze-chapter-four = おばけ4ひき
maze-ghost-eaten = { $ghost }は食べられました。
maze-pacer = テクテク
maze-rover = グルリ
maze-hunter = ハンター
maze-echo = マネッコ
maze-pacer-rule = テクテクは、まっすぐ行ったり来たりします。
maze-rover-rule = グルリは、右側のかべにそって歩きます。
maze-hunter-rule = ハンターは、一番の近道で追ってきます。
maze-echo-rule = マネッコはあなたの前の1歩をまねします。
maze-idea-cookies = クッキーを全部食べましょう。
maze-idea-order = 順番が大切です。目標の歩数でクリアすると星3つです。
maze-idea-tunnel = 外側のかべのすき間は、反対側に出るトンネルです。
maze-idea-first-ghost = あなたが動くと、おばけも動きます。おばけが次に進むマスをよけて、正面からぶつからないようにしましょう。
maze-idea-ghost = { $ghost }の登場です。おばけには、それぞれ決まった動き方があります。
maze-idea-escape = おばけはトンネルを通りません。
maze-idea-pellet = パワーエサを食べると、おばけが{ $steps }歩の間止まり、食べられるようになります。
maze-not-a-move = 操作は「go up」「go down」「go left」「go right」、undo、retryのどれかです
maze-refusal-wall = そちらはかべです
maze-refusal-caught = { $ghost }につかまりました。1歩戻すか、やり直してください
maze-refusal-at-the-start = これ以上は戻せません
maze-ate-pellet = おばけは{ $steps }歩の間動けません。
maze-ate-ghost = { $ghost }を食べました！
maze-caught = { $ghost }につかまりました！
maze-caught-head-on = { $ghost }と正面からぶつかりました！
maze-caught-standing = { $ghost }にぶつかりました！
maze-finished = { $steps }歩で迷路をクリアしました。
maze-steps = { $steps }歩
maze-stars = 星{ $stars }個
maze-stars-of = 星{ $stars }/{ $most }個
maze-headline =
    { $stars ->
        [3] 星3つ！
        [2] 星2つ！
       *[other] 星1つ！
    }
maze-progress = { $level }、クッキー{ $eaten }/{ $cookies }個
maze-score-heading = 歩数
maze-hint-exact = { $way }へ進みましょう。ここからの最短ルートは{ $steps }歩です。
maze-hint-found = { $way }へ進みましょう。見つかった中での最短ルートは、ここから{ $steps }歩です。
maze-hint-lost = 1歩戻しましょう。ここからはクリアできません。
maze-hint-none-found = 1歩戻しましょう。ここからクリアする道は見つかりませんでした。
maze-par-is-exact = 最も少ない歩数
maze-verdict-lost-par = { $step }歩目で、目標に届かなくなりました。
maze-verdict-two-stars = { $steps }歩以内なら星2つです。
maze-setup-impossible = その迷路はクリアできません
maze-setup-too-hard = その迷路をクリアする道は見つかりませんでした
maze-picture-shape = 迷路は3〜{ $most }の奇数の行数で描き、各行の文字数も3〜{ $most }の同じ奇数にそろえてください
maze-picture-symbol = 迷路の図の{ $position }に「{ $symbol }」は置けません。かべはマスの間に置きます。Pac-Manは1つ、クッキーは{ $cookies }個まで、パワーエサは{ $pellets }個まで、おばけは各1ぴきまでです
maze-picture-empty = 迷路にはPac-Manとクッキーが必要です

## Saves, scores and settings

file-read-only = 読み取り専用です
file-is-folder = これはフォルダーです
file-is-device = その名前はWindowsがデバイス用に予約しています。別の名前にしてください
file-links-in-circle = リンクが循環しています
store-no-folder = このユーザーにはデータフォルダーがありません。Parlourが使うフォルダーをPARLOUR_HOMEに設定してください
store-occupied = { $path }はすでにあります
store-too-large = { $path }は大きすぎます。セーブデータは{ $most } MiBまでです
store-browser-unusable = ブラウザーのストレージを使えません：{ $cause }
store-browser-unwritable = ブラウザーのストレージに書き込めません：{ $cause }
store-gone = そのゲームはブラウザーのストレージにありません。終了したか、削除されています
cannot-create = { $path }を作成できません：{ $cause }
cannot-delete = { $path }を削除できません：{ $cause }
cannot-list = { $path }の一覧を取得できません：{ $cause }
cannot-read = { $path }を読み込めません：{ $cause }
cannot-read-scores = { $path }のハイスコアを読み込めません：{ $cause }
cannot-record-name = { $path }に名前を記録できません：{ $cause }
cannot-record-score = { $path }にスコアを記録できません：{ $cause }
cannot-remove = { $path }を削除できません：{ $cause }
cannot-restore = { $path }を復元できません：{ $cause }
cannot-tidy = { $path }を整理できません：{ $cause }
cannot-write = { $path }を書き出せません：{ $cause }
cannot-write-into = { $path }に書き込めません：{ $cause }
folder-locked = ほかのプログラムがフォルダーをロックしています
json-mistake-at = { $mistake }（{ $line }行{ $column }列）
json-quoted = `{ $text }`
json-unknown-field = `{ $name }`は不明なフィールドです。使えるのは{ $known }です
json-unknown-word = `{ $word }`は不明な語です。使えるのは{ $known }です
json-missing-field = フィールド`{ $name }`がありません
json-repeated-field = フィールド`{ $name }`が重複しています
json-expected = { $wanted }が必要です
json-trailing-comma = 余分なカンマがあります
json-text-after-end = 末尾のあとにテキストがあります
json-not-json = JSONではないテキストがあります
json-want-number-up-to = { $most }以下の整数
json-want-number = 整数
json-want-text = 引用符で囲んだテキスト
json-want-truth = trueかfalse
json-want-level = 1〜{ $last }のレベルか日付
json-want-list = リスト
json-want-object = オブジェクト
json-want-hexadecimal = 16桁の16進数

json-wrong-value = { $found }ではなく、{ $wanted }が必要です
json-empty = 中身が空です
json-not-text = { $line }行目は{ $encoding }のテキストではありません
json-not-an-object = 先頭が{ "{" }ではなく{ $start }です
json-cut-off = { $line }行目で途切れています
json-newer = 新しい形式{ $found }で書かれています。このParlourが読めるのは形式{ $newest }です
saving-failing = このゲームは保存されていません：{ $why }
saving-recovered = このゲームの保存を再開しました。
saving-moved = { $from }がほかで変更されたため、このゲームの保存先を{ $to }に変えました
no-chance = シャッフルに使う乱数をシステムから取得できません：{ $cause }
protocol-help = 「legal」にあるコマンドか、「hint」「quit」を1行に1つ送ってください。入力問題では「answer」に続けて答えを送ります。
save-unplayable = { $path }を開けません：{ $fault }。ファイルは変更していません。{ $remedy }
top-five = トップ5：{ $kind }
standing-placed = トップ5の{ $rank }位に入りました！
standing-elsewhere = このゲームは先にほかの場所で終了しているため、そちらの結果が有効です。
standing-unranked = このゲームはランキングの対象外です：{ $why }。
standing-unrecorded = このスコアは記録されていません：{ $why }。
save-not-an-object = Parlourのセーブデータではありません。セーブデータは{ "{" }で始まるJSONですが、これは{ $start }で始まっています
save-no-format = Parlourのセーブデータではありません。1以上の「format」番号がありません
save-no-game = Parlourのセーブデータではありません。「game」の名前がありません
remedy-later = 新しいParlourなら開けるかもしれません
remedy-check = 正しいファイルか確認してください
remedy-mend = 修正するか、ゲームが不要なら削除してください
remedy-restore = コピーから復元するか、削除してください
scores-bad-header = ヘッダーが正しくありません
scores-stuck = 壊れていて（{ $why }）、退避もできません：{ $cause }
scores-no-format = 形式が書かれていません
scores-newer = 形式{ $found }で書かれていますが、このParlourが読めるのは形式{ $newest }です。Parlourを更新してください
scores-bad-row = { $number }番目のスコア：{ $why }
score-wrong-key = キーがまちがっています
score-bad-date = 日付が正しくありません
scores-set-aside = ハイスコアが壊れていたため（{ $why }）、{ $aside }に退避しました。{ $rescued }件のスコアは残っています。
settings-newer = { $path }は新しいParlourのものです。このParlourを更新してください
settings-damaged = { $path }が壊れています：{ $why }。修正するか、削除してください
line-not-utf-8 = その行はUTF-8のテキストではありません
line-too-long = その行は{ $most }バイトを超えています

## Reading a deck

deck-file-nonsense = 内容が正しくありません
not-a-deck = { $name }からデッキを作れません：{ $fault }
fault-empty = 中身が空です。「dog,犬」のように1行に1ペアを書いたリストか、画像のフォルダーを使ってください
fault-foreign = これは{ $what }です。{ $instead }
fault-save = これはセーブデータです。parlour resumeで開いてください
fault-damaged = { $what }が壊れています（{ $cause }）。保存かダウンロードをやり直してください
fault-index = deck.jsonを開けません：{ $why }
fault-locked = パスワードがかかっています。パスワードなしのコピーを保存してください
fault-too-large = 大きすぎます：{ $limit }
fault-bomb = ZIP爆弾のおそれがあります。{ $entry }を展開すると{ $times }倍の大きさになります
fault-several-lists = リストが複数あります（{ $lists }）。使いたいものを開いてください
fault-no-such = 「{ $given }」という{ $what }はありません。あるのは{ $choices }です
fault-no-pairs = ペアがありません：{ $why }
fault-unfetched = 読み込みに必要なParlourの機能を取得できませんでした。接続を確認して、もう一度お試しください
fault-awaited = まだ取得中です
noun-anki-package = Ankiパッケージ
noun-h5p-package = H5Pパッケージ
noun-spreadsheet = 表計算ファイル
noun-zip = ZIPファイル
noun-file = ファイル
noun-document = 文書
noun-json = JSONファイル
noun-kvtml = KVTMLファイル
noun-sugar = Sugar Memorizeのゲーム
foreign-zip = 特殊な方式で圧縮されたZIPファイル
instead-of-zip = 展開して、そのフォルダーを使ってください
file-is-address = ウェブのアドレスからは取得しません
file-missing = ファイルが見つかりません
folder-unopenable = フォルダーを開けません
file-not-ordinary = 通常のファイルではありません
file-outside = デッキのフォルダーの外にあります
remark-shortened = 長い答え{ $sides }件を、最初の行か文だけに縮めました（例：「{ $example }」）
anki-not-a-database = ノートがデータベースになっていません
remark-media-list = メディアの一覧を読み込めません：{ $fault }
remark-media-missing = 画像や音{ $sides }件が見つからないか読み込めないため、ペアに付けていません（例：「{ $example }」）
remark-files-left-out = 画像や音{ $files }件は除外し、ペアに付けていません（例：{ $example }）
remark-list-inside = 中にある{ $list }のペアを使います
remark-list-unreadable = { $list }を読み込めません：{ $fault }
remark-files-unused = リストで使われていない画像や音が{ $files }件あります（例：{ $example }）
list-names-no-files = 画像や音のファイル名が1つも書かれていません
instead-paste = 単語リストをコピーして貼り付けるか、CSVかプレーンテキストで保存してください
instead-unpack = 展開してそのフォルダーを使うか、ZIPファイルにしてください
foreign-word = 古い形式のWord文書
instead-of-word = .docxで保存するか、単語リストをコピーして貼り付けてください
foreign-binary = テキストでもデッキでもないファイル
instead-of-binary = リスト、表計算ファイル、AnkiやH5Pのパッケージ、画像のフォルダーを使ってください。BOMのないUTF-16のテキストなら、UTF-8で保存するか、ターミナルで --encoding utf-16le または utf-16be を指定してください
foreign-pdf = PDF
foreign-rtf = リッチテキスト文書
foreign-database = データベース
instead-of-database = Ankiのものなら、Ankiからデッキを.apkgパッケージとして書き出してください
foreign-gzip = gzipアーカイブ
foreign-7z = 7-Zipアーカイブ
foreign-rar = RARアーカイブ
foreign-utf-32 = UTF-32のテキスト
remedy-utf-8 = UTF-8で保存し直してください
foreign-media = 1つだけの画像または音
instead-of-media = 2つ以上をフォルダーに入れて、そのフォルダーを使ってください
foreign-html = ウェブページ
foreign-xml = XMLファイル
instead-of-xml = リストをCSVで保存するか、SVG画像をフォルダーに入れて使ってください
foreign-powerpoint = PowerPointのプレゼンテーション
foreign-xlsb = Excelのバイナリブック
instead-of-xlsb = .xlsxで保存してください
foreign-iwork = Numbers、Pages、Keynoteのいずれかの書類
instead-of-iwork = Excel、CSV、プレーンテキストのどれかで書き出してください
foreign-opendocument = OpenDocumentのプレゼンテーションか図形描画
foreign-epub = 電子書籍
h5p-no-content = content.jsonがありません
foreign-h5p = 別の種類のH5Pアクティビティ
instead-of-h5p = Memory Game、Dialog Cards、Flashcardsのどれかか、単語のリストを使ってください
file-of-deck-missing = ファイルが見つかりません
remark-names-stay-text = ファイル名のように見えるセル{ $cells }個は、文字のままにします（{ $example }）
remark-other-sheets = ほかのシートは読み込みません：{ $sheets }
deck-newer = 新しい形式です。新しいParlourなら開けるかもしれません
it-is-damaged = 壊れています：{ $why }
limit-list = リストや表計算ファイルは{ $most } MBまでです
limit-unpacked = デッキの展開後のテキストは{ $most } MBまでです
limit-package = パッケージはメディアを含めて{ $most } MBまでです
limit-page = ブラウザー版で一度に開けるのは{ $most } MBまでです
limit-media = 画像や音は1つ{ $most } MBまでです
limit-rows = デッキは{ $most }行までです
limit-columns = デッキは{ $most }列までです
limit-cells = デッキは{ $most }セルまでです
limit-files = フォルダーやパッケージのファイルは{ $most }個までです
limit-asked-on-paper = プリントやテストは{ $most }ペアまでです。レッスンか行を選んでください
limit-homework = 宿題は{ $most }ペアまでです。レッスンか行を選んでください
limit-homework-with-files = 画像や録音つきの宿題は{ $most }ペアまでです。レッスンか行を選んでください
limit-homework-files = 宿題の画像と音は{ $most } MBまでです。レッスンか行を選んでください
limit-hand-ins = 提出ファイルは{ $most } MBまでです
limit-codes = 1ファイルのコードは{ $most }個までです
noun-encoding = 文字コード
noun-separator = 区切り
noun-row-separator = 行の区切り
noun-html = HTML
noun-bullets = 箇条書き
noun-hidden = 非表示のセル
noun-sheet = シート
noun-header = 見出し行
noun-columns = 列
option-not-columns = 「1,3」や「単語,意味」のように、2つの列を番号か名前で指定してください
option-not-a-separator = 区切りの文字か、tabやnoneなどの名前を指定してください
option-not-an-encoding = utf-8、utf-16、windows-1252、windows-1251、shift-jisなどの文字コードを指定してください
option-not-rows = 21-40のように、最初と最後の行を指定してください
pair-incomplete = ペア{ $number }：{ $why }
pair-repeats = ペア{ $first }と同じです
noun-column = 列
cancelled = キャンセルされました
no-pairs-below-header = 見出し行の下に何もありません
no-pairs-no-rows = 行がありません
no-pairs-all-skipped = { $rows }件すべてをスキップしました（例：{ $example }）
source-anki-package = Ankiパッケージ
source-anki-text = Ankiから書き出したテキスト
source-files = 複数のファイル
source-folder = フォルダー
source-h5p = H5Pアクティビティ
source-document = 文書
source-json = JSON
source-kvtml = KVTMLの単語帳
source-markdown = Markdown
source-sugar = Sugar Memorizeのゲーム
source-kept-deck = Parlourのライブラリのデッキ
source-list = リスト
source-spreadsheet = 表計算ファイル
source-zip = ZIPファイル
finding-yes = あり
finding-no = なし
finding-header = あり、{ $row }行目（{ $names }）
finding-one-column = 両面とも{ $first }
finding-columns-of = { $all }のうち{ $chosen }
finding-side-by-side = { $layout }（横に並んだリスト{ $pairs }個）
finding-articles = { $layout }、つまり{ $chosen }（名詞は冠詞つき）
finding-gaps-filled = { $layout }、つまり{ $chosen }（空欄は別の列から補います）
finding-sheets = 複数をまとめて：{ $sheets }
column-empty = { $number }（空）
column-titled = { $number }（{ $title }）
pairs = { $pairs }ペア
tally-files-skipped = スキップ{ $files }ファイル
tally-rows-skipped = スキップ{ $rows }行
tally-repeats = 重複{ $rows }件
tally-overfull = セルが多すぎる行{ $rows }件
summary-sides = { $first }、{ $second }
summary-lessons = 全{ $lessons }レッスン
row-note = { $row }行目：{ $why }
row-on-sheet = { $sheet }、{ $note }
row-with-words = { $why }：{ $words }
row-heading = 見出しです：{ $words }
row-form = 記入欄です：{ $words }
row-unused = ことばがありません：{ $words }
row-formula = 値が保存されていない数式があります（表計算ソフトで開いて、保存し直してください）
row-comment = コメントです：{ $words }
row-above-header = 見出し行より上にあります：{ $words }
row-garbled = { $encoding }のテキストではありません
row-side-empty = { $side }が空です
row-side-too-long = { $side }が{ $most }文字を超えています
row-repeats = { $row }行目と同じです
row-extra-cells = セルが{ $usual }個ではなく{ $cells }個あります：{ $extra }
row-file = { $name }：{ $why }
row-empty-card = カードに画像がありません
side-first = 面1
side-second = 面2
source-several = ファイル{ $files }個
remark-idle-options = { $kind }では、{ $settings }は選べません
remark-folder-left-out = { $path }は除外しました。フォルダーは単独で開いてください
source-missing = ファイルやフォルダーが見つかりません
part-no-lessons = このデッキにはレッスンがないため、「{ $given }」は選べません。行を選んでください
part-no-such-lesson = 「{ $given }」というレッスンはありません。あるのは{ $lessons }です
part-more-lessons = ほか{ $more }件
part-no-such-rows = { $given }行目にペアはありません。ペアがあるのは{ $rows }行目です

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = 「{ $first }」と「{ $second }」
doubt-quoted = 「{ $text }」
doubt-close-second = { $example }をペアにする、別の読み込み方もできます。
doubt-plain-list = 「{ $example }」どうしをペアにする、1列だけのリストかもしれません。
doubt-sideways = ことばが2行で横に並んでいるようなので、各列を1つのペアとして読み込みました。
doubt-unused-columns = ほかの{ $count }列（{ $columns }のある列）にもことばがありますが、使っていません。
doubt-no-meaning = 意味の列が見当たらないため、{ $example }をペアにしました。
doubt-unsplit = 単語と意味の区切りが見当たらないため、「{ $example }」のように、ペアの2枚とも行全体を表示します。
doubt-whole-cells = 「{ $example }」のような各セルを、片方の面ではなく、1つのペアとして読み込みました。
doubt-pair-as-header = 最初の行を列の名前として読み込みましたが、ペアかもしれません：「{ $words }」。
doubt-header-as-pair = 最初の行をペアとして読み込みましたが、列の名前かもしれません：「{ $words }」。
doubt-rows-left-out = { $rows }行を除外しました。確認してください（{ $example }）。
doubt-overfull = ほかより内容の多い行が{ $rows }行あり、余った部分を切り捨てました。確認してください（{ $example }）。
doubt-continued = 区切りのない{ $sides }行を、上の行につなげました（例：「{ $example }」）。
doubt-stray-quote = { $row }行目以降の{ $cells }か所で、別々のはずの行が引用符でつながっているようです。余分な引用符かもしれません。
doubt-code-page = ファイルに文字コードの指定がないため、{ $encoding }と推測しました。「{ $example }」が文字化けしていないか確認してください。
doubt-hidden-rows = フィルターなどで非表示になっている{ $rows }行を除外しました。
doubt-hidden-columns = ペアのもう一方の面は、除外した非表示の列にあるかもしれません。
doubt-hidden-sheet = 表示されているシートがすべて空なので、非表示のシート「{ $sheet }」を読み込みました。
doubt-numbers-left-out = 行頭の数字を取り除きましたが、ことばの一部かもしれません。
doubt-hyphens-kept = 行頭のハイフンを残しましたが、箇条書きの記号かもしれません。
doubt-other-sheets = ほかの{ $count }シート（{ $sheets }）にもペアがありますが、見出しか言語がちがうため除外しました。
doubt-other-lists = 別の部分にもペア（{ $example }など）がありますが、ほかと形がちがうため除外しました。
doubt-sheet-too-large = シート「{ $sheet }」以降は除外しました。{ $limit }。
doubt-unformatted = 数値や日付{ $sides }件は、シートと見た目がちがうかもしれません（例：「{ $example }」）。
doubt-xls-baselines = 10³のような上付き・下付きの文字は、ふつうの文字として読み込みます。残すには.xlsxで保存してください。
doubt-maths = 数式{ $sides }件はカードには複雑すぎるため、入力されたまま表示します（例：「{ $example }」）。
doubt-formula = カードには複雑すぎる数式があり、意味が変わっているかもしれません：「{ $example }」。
doubt-file-names = 指定された画像や音が同じ場所に見つからないため、カードには「{ $example }」のような名前を表示します。

## Pictures and sounds

foreign-svg = 文字や写真が入っていて、デスクトップ版でしか開けない図
instead-of-svg = PNGで書き出してください
media-neither = 画像でも音でもありません
media-other-picture = { $format }の画像は読み込めません。JPEGで書き出してください
media-other-sound = { $format }の音は再生できません。MP3かWAVで書き出してください
media-too-many-pixels = 大きすぎます（{ $width }x{ $height }ピクセル）。上限は{ $most }メガピクセルです
media-too-intricate = 図が複雑すぎます。PNGで書き出してください
media-damaged-picture = 壊れているか、画像ではありません
media-damaged-sound = 壊れているか、音ではありません
media-lost = ファイルが見つからないか、変更されています
media-blank = 何も描かれていない図です
doubt-loose-pictures = 画像{ $pictures }枚はページに固定されているため、除外しました。使うには、セルに固定してください。
media-avif = AVIFの画像はブラウザー版のParlourでしか読み込めません。そちらで開くか、JPEGで書き出してください
media-too-long = { $minutes }分を超えています。短くするか、MP3で保存してください
media-film = 音ではなく動画です
media-other-codec = HE-AACやサラウンドなど、再生できない方式です。MP3かWAVで書き出してください

## The library

media-unsaved = このゲームの画像と音は保存されていません：{ $why }
tidy-nothing = 整理するものはありません。
tidy-will-delete = 整理すると、{ $what }が完全に削除され、{ $size }の空きができます。
tidy-outside-saves = データフォルダーの外にあるセーブデータでは、それらの代わりに名前が表示されます。
tidy-spares = { $folder }のセーブデータ（終了したものを含む）で使う画像や音{ $files }件は残します。
tidy-decks = 削除済みのデッキ{ $decks }個
tidy-decks-named = { $decks }（{ $names }）
tidy-files = どのセーブデータにも使われていない画像や音{ $files }件
tidy-deleted = { $what }を削除しました。
tidy-deleted-nothing = 何も削除しませんでした。
kilobytes = { $kilobytes } kB
megabytes = { $megabytes } MB
library-taken = 「{ $name }」というデッキはすでにあります
library-in-the-way = 今は「{ $name }」という別のデッキがあります。削除したデッキは{ $removed }にあります
library-changed = { $name }は、ここで開いたあとにほかの場所で変更されています
library-no-pairs = 保存するペアがありません
library-no-pairs-because = 保存するペアがありません：{ $why }
library-unusable-pair = デッキは保存されていません。ペア{ $row }を直すか削除してください：{ $why }
library-too-large = デッキが大きすぎて保存できません：{ $limit }
library-damaged = { $path }を開けません：{ $why }
deck-name-empty = デッキには名前が必要です
deck-name-too-long = デッキの名前は{ $most }文字までです
deck-name-unusable = デッキの名前は「-」や「.」で始められません。スラッシュや制御文字も使えません
deck-name-built-in = { $name }は内蔵デッキの名前です。別の名前にしてください

## Exporting and printing

printout-cards = カード
printout-worksheet = プリント
printout-test = テスト
card-size-small = 小
card-size-medium = 中
card-size-large = 大
card-size-giant = 特大
card-size-about = カードは{ $width }×{ $height } mmで、用紙1枚に{ $pairs }ペア入ります。
emoji-credit = 絵文字：Twemoji、CC BY 4.0
paper-advice = ブラウザーのメニューで「印刷」を選ぶか、Ctrl+Pを押してください。倍率100%でA4とレターに収まります。
paper-only-twins = { $deck }は両面のことばが同じなので、問題を作れません。カードを印刷してください
paper-no-words = { $deck }には答えに書くことばがありません。絵に名前を付けるか、プリントを印刷してください
paper-too-many-sets = この大きさのデッキは{ $most }セットまで印刷できます
questions-name = 名前
questions-date = 日づけ
questions-score = 点数（{ $pairs }点中）
questions-key = 答え：{ $deck }
questions-match = ペアになるものの記号を、四角の中に書きましょう。
questions-write = それぞれに合うことばを書きましょう。
questions-write-in = それぞれに合うことばを、{ $language }で書きましょう。
questions-also-right = または{ $others }
questions-print =
    { $sets ->
        [1] ブラウザーで開いて印刷してください。答えは最後のページにあります
       *[other] ブラウザーで開いて印刷してください。{ $sets }セットはそれぞれ順番がちがい、答えは最後にあります
    }
questions-unasked = { $pairs }ペアは答えに書くことばがないため、除外しました
cards-sheet = 点線で切りましょう。{ $sheet }/{ $sheets }ページ
cards-sheet-of-set = 点線で切りましょう。セット{ $set }、{ $sheet }/{ $sheets }ページ
cards-both-sides = 長辺とじで両面印刷し、表側から切ってください
cards-print = ブラウザーで開いて印刷してください（A4またはレター{ $sheets }枚）
written-as-labels = { $pairs }ペアには絵、音、色がありますが、リストには名前しか入りません。残すにはZIPで書き出してください
written-without-languages = リストには各面の言語を保存できません。.xlsxか.zipなら保存できます
written = { $pairs }ペアを{ $path }に書き出しました。
write-no-pairs = { $path }に書き出せるペアがありません
write-no-pairs-because = { $path }に書き出せるペアがありません：{ $why }
write-own-source = { $path }はこのデッキの読み込み元です。書き出すとほかの内容が失われるため、別の名前にしてください
write-too-large = { $path }は大きすぎて、あとで開けなくなります：{ $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] アフリカーンス語
        [am] アムハラ語
        [ar] アラビア語
        [be] ベラルーシ語
        [bg] ブルガリア語
        [bn] ベンガル語
        [bo] チベット語
        [br] ブルトン語
        [bs] ボスニア語
        [ca] カタルーニャ語
        [cs] チェコ語
        [cy] ウェールズ語
        [da] デンマーク語
        [de] ドイツ語
        [el] ギリシャ語
        [en] 英語
        [eo] エスペラント語
        [es] スペイン語
        [et] エストニア語
        [eu] バスク語
        [fa] ペルシア語
        [fi] フィンランド語
        [fil] タガログ語
        [fr] フランス語
        [ga] アイルランド語
        [gd] ゲール語
        [gl] ガリシア語
        [gu] グジャラート語
        [haw] ハワイ語
        [he] ヘブライ語
        [hi] ヒンディー語
        [hr] クロアチア語
        [hu] ハンガリー語
        [hy] アルメニア語
        [id] インドネシア語
        [is] アイスランド語
        [it] イタリア語
        [ja] 日本語
        [ka] ジョージア語
        [kk] カザフ語
        [km] クメール語
        [kn] カンナダ語
        [ko] 韓国語
        [la] ラテン語
        [lo] ラオ語
        [lt] リトアニア語
        [lv] ラトビア語
        [mi] マオリ語
        [mk] マケドニア語
        [ml] マラヤーラム語
        [mn] モンゴル語
        [mr] マラーティー語
        [ms] マレー語
        [my] ビルマ語
        [ne] ネパール語
        [nl] オランダ語
        [nn] ニーノシュク
        [no] ノルウェー語
        [pa] パンジャブ語
        [pl] ポーランド語
        [pt] ポルトガル語
        [ro] ルーマニア語
        [ru] ロシア語
        [sa] サンスクリット語
        [si] シンハラ語
        [sk] スロバキア語
        [sl] スロベニア語
        [so] ソマリ語
        [sq] アルバニア語
        [sr] セルビア語
        [sv] スウェーデン語
        [sw] スワヒリ語
        [ta] タミル語
        [te] テルグ語
        [th] タイ語
        [tr] トルコ語
        [uk] ウクライナ語
        [ur] ウルドゥー語
        [uz] ウズベク語
        [vi] ベトナム語
        [yi] イディッシュ語
        [yo] ヨルバ語
        [yue] 広東語
        [zh] 中国語
        [zh-Hant] 中国語（繁体字）
        [zu] ズールー語
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] どうぶつ
        [birds] 鳥
        [sea] 海
        [food] 食べもの
        [fruit] くだもの
        [vegetables] やさい
        [clothes] 服
        [body] からだ
        [health] けんこう
        [people] 人
        [jobs] 仕事
        [home] 家
        [school] 学校
        [town] 町
        [transport] 乗りもの
        [weather] 天気
        [nature] しぜん
        [sport] スポーツ
        [music] 音楽
        [toys] おもちゃ
        [tools] 道具
        [symbols] マーク
        [treasure] たからもの
       *[other] { $name }
    }
vocabulary-unknown = { $name }の単語はありません。使える言語は{ $tags }です
vocabulary-awaited = 単語を取得しています
sound-not-working = 音を出せません：{ $cause }
sound-no-device = デバイスが見つかりません
microphone-not-working = 録音できません：{ $cause }
microphone-missing = マイクが見つかりません
voice-none = { $name }の音声がないため、読み上げられません。ほとんどの言語に対応するespeak-ngパッケージをインストールして、Parlourを起動し直してください。
voice-none-on-macos = { $name }の音声がないため、読み上げられません。「システム設定」の「アクセシビリティ」→「読み上げコンテンツ」で追加して、Parlourを起動し直してください。
voice-none-on-windows = { $name }の音声がないため、読み上げられません。「設定」の「時刻と言語」→「音声認識」で追加して、Parlourを起動し直してください。
voice-none-in-page = この端末には{ $name }の音声がないため、読み上げられません。端末の読み上げか言語の設定で追加して、ページを再読み込みしてください。
voice-none-in-espeak = eSpeak NGには{ $name }の音声がないため、読み上げられません。デスクトップ版の編集画面で録音できます。
voice-no-kanji = 日本語の音声は漢字を読めないため、かなのことばと、読みがなのあることばだけを読み上げます。
voice-failed = { $name }の音声が動作しなかったため、読み上げられません。

## Match, quiz and spell

match-title = マッチ
quiz-title = クイズ
spell-title = 入力
learn-title = 学習
match-about = 表向きのカードをペアにします
quiz-about = 合うものを選択肢から選びます
spell-about = 合うことばを入力します
match-score-heading = 秒
match-seconds = { $seconds }秒
match-category = { $deck }、{ $pairs }ペア
no-hint-exercise = ここではヒントはありません。問題をとばすと答えが見られます
unranked-unscored = この種類のゲームにハイスコアはありません
gentle-encouragement = ほかのカードもためしてみましょう。
gentle-praise = よくできました！
exercise-not-a-move = 操作は「pick 番号」「choose 番号」「answer 答え」、skip、overruleのどれかです
exercise-refusal-match = マッチの操作は「pick 番号」です
exercise-refusal-quiz = クイズの操作は「choose 番号」かskipです
exercise-refusal-spell = 入力問題の操作は「answer 答え」かskipです
exercise-refusal-out-of-range = 1〜{ $most }の番号を入れてください
exercise-refusal-matched = そのカードはもうそろっています
exercise-refusal-too-long = 答えは{ $most }文字までです
exercise-refusal-overrule = 正解に直せるのは、入力して減点された直後の答えだけです
exercise-refusal-not-asking = 今は問題が出ていません
exercise-refusal-over = もう終わりました
exercise-setup-size = ステップが1つ以上必要で、問題は{ $most }問までです
exercise-setup-step = ステップ{ $number }が問題と合いません
exercise-no-words = { $deck }のその面には、入力できることばがありません。もう一方の面にするか、クイズで遊んでください
exercise-no-choices = { $deck }は答えの種類が少なく、選択肢を作れません
exercise-pair = 「{ $prompt }」は「{ $answer }」です
exercise-right = せいかい！{ $pair }。
exercise-slip = おしい！{ $pair }。
exercise-wrong = ざんねん。{ $pair }。
exercise-not-a-pair = その2まいはペアではありません。
exercise-overruled = せいかいに直しました。
exercise-finished = { $pairs }問中{ $right }問、1回目でせいかいしました。
exercise-time = タイムは{ $time }でした。
exercise-none-missed = まちがいはありませんでした。
exercise-missed = まちがえたのは{ $missed }ペアです。
exercise-headline = できました！
exercise-headline-perfect = 全問せいかい！
exercise-progress = { $deck }、{ $done }/{ $total }

## Learning

learn-headline = 今回はここまで！
learn-headline-nothing = 今日の学習はありません
learn-nothing = 今日は、復習するペアも新しいペアもありません。
learn-left-out = { $pairs }ペアは、名前などカードに表示するものが足りないため、学習に入れていません。
for-learner = { $what }（{ $name }）
focus-none-hard = 学習でまちがえたペアがまだないので、苦手なペアはありません
focus-none-due = この中に今日復習するペアはありません
learner-unnamed = 自分
learner-too-long = 名前は{ $most }文字までです
not-a-time = 時刻は2027-01-04T12:00:00Zのように、RFC 3339の形式で書いてください
cannot-read-answers = { $path }の解答を読み込めません：{ $cause }
cannot-record-answer = { $path }に解答を記録できません：{ $cause }
answers-passed-over = 読み込めない解答があり、スキップしました：{ $why }。バックアップを復元すると、そこに入っている解答は戻ります。
answers-damaged = 壊れています（{ $why }）。別の場所に移し、バックアップがあれば復元してください
saving-answer-unkept = 学習記録が保存されていません：{ $why }。次に答えたときに、もう一度保存を試します。

## Backups

backup-decks = デッキ{ $decks }個
backup-answers = 解答{ $answers }件
backup-scores = スコア{ $scores }件
backup-left-out = デッキ「{ $name }」の一部を除外しました：{ $why }
backup-deck-left-out = デッキを1つ除外しました：{ $why }
backup-answers-left-out = 一部の解答を除外しました：{ $why }
backup-not-for-a-page = デスクトップ版かターミナルでしか復元できません。{ $limit }。
backup-partly-restored = バックアップの残りを復元しました：{ $contents }。
backup-too-large = データが多すぎてバックアップに入りません：{ $limit }
backup-unrestored = { $name }を復元できません：{ $why }
backup-not-one = Parlourのバックアップではありません
backup-lacks = { $name }が入っていません
backup-written = { $contents }と設定を{ $path }に書き出しました。
backup-restored = バックアップをすべて復元しました：{ $contents }。
tally = 覚えた{ $known }、学習中{ $learning }、未学習{ $new }。
outlook-none = 復習の予定はありません。
outlook-today = 今日の復習は{ $due }問です。
outlook-tomorrow = 明日の復習は{ $due }問です。
outlook-later = 次の復習は{ $days }日後で、{ $due }問です。

## A class

shared-memory-title = みんなで神経衰弱
stock-sampled = ルームに入るのは{ $all }ペアのうち{ $taken }ペアなので、ランダムに選びました。指定するには、レッスンか行を選んでください。
sheet-exercise = { $pairs }問中{ $right }問、1回目でせいかい
sheet-unfinished = { $asked }問中{ $right }問、1回目でせいかい（のこり{ $left }問）
sheet-empty = 答えなし
sheet-shared = { $pairs }ペア中{ $found }ペア発見
sheet-memory = { $guesses }回で{ $pairs }ペア中{ $found }ペア発見
room-file-newer = { $path }は新しいバージョンのParlourで作られています
room-journal-damaged = { $path }の{ $number }行目が壊れているため、ルームはその直前の状態になっています。
room-name-too-long = 名前は{ $most }文字までです

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = まちがいの多いペア
teacher-missed-by = { $asked }人中{ $missed }人が不正解
teacher-results = 結果
teacher-results-detail = 先生だけが見る、生徒一人ひとりの結果です。表示する前に、プロジェクターを消してください。
teacher-results-show = 表示する
teacher-results-none = まだだれもプレイしていません。
teacher-round = ゲーム{ $number }：{ $game }
teacher-results-missed = まちがい：{ $pairs }
teacher-results-file = 結果-{ $code }
results-attempt = { $number }回目：{ $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = Excelで保存
spreadsheet-save-csv = CSVで保存
column-name = 名前
column-round = ゲーム番号
column-activity = ゲーム
column-pairs = ペア数
column-finished = 完了
column-answered = 答えたペア
column-right-first-time = 1回目で正解
column-right = 正解数
column-slips = うち、おしい答え
column-wrong = 不正解数
column-found = 見つけたペア
column-guesses = めくった回数
column-missed-pairs = まちがえたペア
column-deck = デッキ
column-lesson = レッスン
column-ask = 出題した面
column-stage = 状態
column-due = 次の復習日
column-stability = 覚えていられる日数
column-difficulty = 難しさ（1〜10）
column-reviews = 練習した日数
column-misses = まちがえた日数
column-mistaken-for = まちがえた答え
stage-learning = 学習中
stage-known = 覚えた
progress-heading = 学習記録
first-side = 面1
second-side = 面2
yes = はい
no = いいえ

## Homework

homework-of-all = 宿題は「{ $title }」です。{ $game }で、全{ $pairs }ペアを出題します。
homework-of-some = 宿題は「{ $title }」です。{ $game }で、{ $all }ペアのうち{ $pairs }ペアを生徒ごとにランダムに出題します。
homework-page-advice = パソコンのブラウザーで、インターネットなしで開けます。メールのプレビュー、iPhoneやiPad、そのほか一部のスマートフォンでは開けないので、リンクを送ってください。
homework-scorm-advice = MoodleなどにSCORMパッケージとしてアップロードしてください。点数は評定表に記録されます。
homework-large = { $megabytes } MBあり、たいていのメールでは送れません。USBメモリーか共有フォルダーを使ってください。
homework-page-damaged = 宿題用のページが壊れています。Parlourをビルドし直すか、インストールし直してください
preview-cannot-open = この宿題はここでは開けません
preview-needs-a-browser = ブラウザが必要です。メールやチャットのプレビューでは動きません。
preview-on-a-computer = パソコンでは、このファイルを保存してから、Chrome、Edge、Firefox、Safariのどれかで開いてください。
preview-on-a-phone = スマートフォンやタブレットでは、先生にリンクをもらってください。
homework-damaged = この宿題は、とちゅうで切れたか、書きかえられています。もう一度送ってもらってください
homework-newer = この宿題は、このページより新しいParlourで作られています
link-not-a-page = https://school.example/parlour/ のように、Parlourのページのアドレスを省略せずに入力してください
link-local = このアドレスはこのパソコンからしか開けないため、生徒はリンクを使えません。
link-needs-a-voice = リンクには録音が入らないため、生徒の端末にこれらのことばを読み上げる音声が必要です。
link-has-files = リンクには写真や音を入れられません。ファイルで共有してください
link-too-long = リンクが{ $length }文字になり、上限の{ $most }文字を超えます。ファイルで共有するか、ペアを減らしてください
hand-in-none = ファイル{ $files }個（{ $names }）に、結果は見つかりませんでした。
hand-in-damaged =
    { $codes ->
        [1] { $name }のコードは、途中で切れているか、書きかえられています。もう一度送ってもらってください。
       *[other] { $name }のコード{ $codes }個のうち、次のものは途中で切れているか、書きかえられています：{ $numbers }。もう一度送ってもらってください。
    }
hand-in-unsearched = { $name }の中を調べられませんでした：{ $why }。
hand-in-is-homework = { $name }は宿題そのものです。結果は、生徒が宿題の最後に受け取るファイルかコードです。
hand-in-newer = { $name }には、新しいバージョンのParlourの結果が入っています。
hand-in-lost = Parlourが{ $name }として保存した結果が壊れています。もう一度回収してください。
hand-ins-new =
    { $count ->
        [0] 新しい結果はありませんでした。
       *[other] 結果を{ $count }件回収しました。
    }
hand-ins-repeated = { $count }件は提出済みのため、重ねて数えません。
