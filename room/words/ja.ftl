### Japanese, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = 「join」と名前、または「rejoin」とトークンを送ってください
room-joined-already = もうルームに入っています
room-unknown-token = このルームにあなたのきろくがありません。入り直してください
room-no-name = 名前を入れてください
room-locked = ルームにかぎがかかっています。先生に開けてもらってください
room-full = ルームは{ $most }人でいっぱいです
room-removed = 先生があなたをルームから外しました
room-replaced = べつのタブか、べつのきかいでつづけています
room-closed = ルームはとじられました
room-not-started = ゲームはまだ始まっていません
room-round-over = 先生がゲームを終わりにしました
room-not-your-turn = 今はあなたの番ではありません
room-no-overruling = クラスでは、丸つけを直すことはできません
room-no-hints = クラスでは、ヒントは使えません
room-too-many-moves = 1つのボードで動かせるのは{ $most }回までです
room-teacher-only = それができるのは先生だけです
room-nobody-to-pass = とばせる番はありません
room-too-fast = 送れるメッセージは1秒に{ $most }回までです
room-unreadable = メッセージは{ $most }バイトまでのテキストにしてください
room-not-a-number = ペアの数は半角数字で指定してください
room-not-a-switch = 「on」か「off」を指定してください
room-noun-side = 面
room-not-an-order = ルームではその操作はできません。「help」で一覧を見られます
room-playing-already = ゲームの途中です。先に終了してください
room-too-few-to-share = 1つのボードで一緒に遊ぶには、生徒が2人必要です
room-none-missed = 前のゲームでまちがえたペアはありません
room-no-such-pupil = 「{ $name }」という生徒はいません
room-no-voice = このパソコンにはこれらのことばの音声がなく、生徒の端末で読み上げるには答えを送ることになってしまいます。音声をインストールするか、録音するか、文字で表示してください
room-help-pupil = 「legal」にあるコマンドか、「look」「quit」を送ってください。入力問題では「answer」のあとに答えを書きます。みんなで使うボードでは、「pass」で、いない人の番をとばせます。
room-help-teacher = start、end、again、lock、unlock、remove 名前、pass [名前]、activity ゲーム、pairs 数、ask 面、nicknames on|off、leaders on|off、results、look、closeのどれかを送ってください。

## Serving

room-cannot-listen = { $address }で接続を受け付けられません：{ $cause }
room-port-taken = ほかのプログラムがポート{ $port }を使っています
room-open-elsewhere = ルーム{ $code }はほかのプログラムで開かれています
room-stopped = ルームが止まりました
room-unkept = ルームが止まりました（{ $why }）。応答済みの操作はすべて保存されていて、ルームは再開できます

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $adjective }{ $animal }
nickname-adjectives = げんきな, ゆうかんな, あかるい, おだやかな, かしこい, やさしい, きんいろの, ぎんいろの, しあわせな, ようきな, しんせつな, ラッキーな, たのしい, つよい, すばやい, りっぱな, さわやかな, ほがらかな, たのもしい, ものしりな, ゆかいな, すてきな, かっこいい, きらきら, にこにこ, わくわく, にじいろの, そらいろの, うちゅうの, ゆきぐにの, まほうの, がんばる
nickname-animals = アルパカ, バイソン, コンドル, ツル, イルカ, ドラゴン, ワシ, ハヤブサ, ツバメ, リス, ガゼル, カンガルー, ウサギ, タカ, ハリネズミ, カモメ, ジャガー, コアラ, ヒバリ, ライオン, ラッコ, チーター, シャチ, カワウソ, フクロウ, パンダ, ペンギン, トナカイ, コマドリ, ハクチョウ, トラ, シマウマ

## The pupil's page

pupil-join-title = クラスに入りましょう
pupil-code = ルームの番号
pupil-name = あなたの名前
pupil-join = 入る
pupil-wrong-code = その番号のルームはありません。先生の画面を見てください。
pupil-unreachable = ルームにつながりません。先生と同じWi-Fiか、たしかめてください。つなぎ直しています…
pupil-in = { $name }さん、ようこそ！
pupil-wait = 先生がゲームを始めるまで、待っていてください。
pupil-somebody-else = べつの名前で入る
pupil-go-back = { $name }さんでもどる
pupil-room-gone = 前のルームは、もう開いていません。先生の画面の番号を入れてください。
pupil-go-on-here = ここでつづける
pupil-join-again = ルームに入る
pupil-sound = 音
pupil-language = ことば
pupil-progress = { $done }/{ $total }
pupil-progress-name = できたペア
pupil-finished = できました！
pupil-ended = ここでおしまいです
pupil-to-look-at = 見直すペア
pupil-stay = 次のゲームまで、このページを開いておいてください。
pupil-find-pairs = カードを2まいめくって、ペアを見つけましょう。
pupil-find-partner = ペアになるカードをさがしましょう。
pupil-match-pairs = カードを1まいえらんでから、ペアになるカードをえらびましょう。
pupil-your-turn = あなたの番です
pupil-their-turn = { $name }さんの番です。
pupil-they-are-away = { $name }さんは今いません。
pupil-pass = この番をとばす
pupil-tiles = カード
pupil-questions = 問題
pupil-answers = 答え
pupil-tile-down = カード{ $number }、うら向き
pupil-tile = カード{ $number }、{ $face }
pupil-tile-matched = カード{ $number }、{ $face }、そろいました
pupil-a-sound = 音
pupil-listen = 聞く
pupil-listen-to = { $number }番を聞く
pupil-this-one = これにする
pupil-no-sound = このきかいでは、その音を鳴らせません。
pupil-choice = { $number }：{ $face }
pupil-choose = これに合うのはどれですか？
pupil-type = これに合うことばを入力しましょう。
pupil-type-in = これに合うことばを、{ $language }で入力しましょう。
pupil-your-answer = あなたの答え
pupil-answer-for = { $face }の答え
pupil-check = 答え合わせ
pupil-skip = わかりません
pupil-next = 次へ

## Homework

homework-page-missing = このParlourのビルドには宿題用のページが入っていません。入れてビルドするには、次を実行してください：cargo xtask install
homework-pairs = { $game }、{ $pairs }ペア
homework-start = 始める
homework-go-on = { $name }さんでつづける
homework-last-result = 前のけっかを見る
homework-unkept = このブラウザーでは、とちゅうでほぞんできません。さいごまでつづけてください。
homework-hand-in = 先生に出す
homework-how = ファイルかコードを先生に送ってください。どちらでもかまいません。
homework-save = ファイルをほぞん
homework-copy = コードをコピー
homework-copied = コードをコピーしました。先生へのメッセージに、はりつけてください。
homework-not-copied = コードをえらびました。コピーして、先生へのメッセージに、はりつけてください。
homework-saved = ファイルは「ダウンロード」の中にあります。先生に送ってください。
homework-code = あなたのコード
homework-again = もう一度やる
homework-somebody-else = べつの名前で始める
homework-reported = 点数を先生に送りました。
homework-not-for-credit = 今回は練習なので、今までの点数はかわりません。
homework-full = これより先は、とちゅうでほぞんできません。さいごまでつづけてください。
homework-unreported = 点数を送れませんでした。自分で先生に出してください。
homework-result = { $name }、{ $title }：{ $summary }。
homework-for-the-teacher = 回収するには、このファイルをParlourにドロップするか、コードを貼り付けてください。
homework-none = このアドレスには宿題が入っていません。先生に、リンクを全部送ってもらってください。

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = これを読み取るか、次のアドレスを開いて
teacher-qr = { $link }のQRコード
teacher-code = この番号を入れてください
teacher-locked = ルームにかぎがかかっています。
teacher-no-network = このパソコンは、生徒が接続できるネットワークにつながっていません。
teacher-pupils = 生徒：{ $count }人
teacher-playing = { $game }：{ $count }人中{ $finished }人が終了
teacher-nobody = まだだれも入っていません。
teacher-away = 不在
teacher-board = ボード{ $board }
teacher-has-turn = この人の番
teacher-progress = { $done }/{ $total }
teacher-next = 次のゲーム
teacher-game = ゲーム
teacher-size = ペア数
teacher-ask = 見せる面
teacher-ask-a = 面1
teacher-ask-b = 面2
teacher-ask-both = どちらも
teacher-start = 開始
teacher-end = ゲームを終了
teacher-again = このペアでもう一度
teacher-pass-away = 不在の人をとばす
teacher-none-missed = だれもまちがえませんでした。
teacher-memory-over = ゲームは終わりました。神経衰弱のはずれは、ことばの理解とは関係がないため数えません。
teacher-leaders = ランキング
teacher-no-leaders = まだだれも得点していません。
teacher-lock = かぎ
teacher-nicknames = ニックネーム
teacher-close = ルームを閉じる
teacher-close-detail = 閉じると、生徒は入ることも遊ぶこともできなくなります。結果はこのパソコンに残ります。
teacher-cancel = キャンセル
teacher-done = 完了
teacher-remove = 外す
teacher-remove-detail = 生徒を外すと、結果からも消えます。ルームにかぎがかかっていなければ、入り直せます。
teacher-pass = 番をとばす
teacher-pass-detail = 同じボードの人が、この生徒の番を待っています。とばすと、次の人の番になります。
teacher-help = つながらないときは
teacher-help-network = 生徒の端末は、モバイルデータではなく、このパソコンと同じWi-Fiにつないでください。
teacher-help-firewall = このパソコンにファイアウォールがある場合は、Parlourへの接続を許可してください。
teacher-help-isolation = 学校やゲスト用のネットワークでは、端末どうしの通信が制限されていることがよくあります。解除を依頼するか、スマートフォンのテザリングをオンにして、このパソコンと生徒の端末をつないでください。ここのアドレスは自動で変わります。
teacher-help-others = このパソコンには{ $addresses }でも接続できます。
teacher-no-token = これは先生用の画面です。ルームを開いているパソコンのParlourから開いてください。
teacher-unreachable = ルームにつながりません。つなぎ直しています…
