### Chinese (Simplified), model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = 没有名为“{ $given }”的{ $what }；请选择 { $choices }
between-items = { "、" }
between-long-items = { "；" }
between-sentences = { "" }
list-and = { $others }和{ $last }
list-or = { $others }或{ $last }
list-and-more = { $named }及另外 { $more } 项
verbatim = { $text }
sentence = { $phrase }。
date = { $year }/{ $month }/{ $day }
date-and-time = { $date } { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = 记忆翻牌考的就是记性，所以没有提示；结束后可以复盘
no-hint-betting = 拿到手牌后才有提示；请先下注
no-hint-no-move = 现在不需要操作
review-too-early = 游戏还没结束，现在复盘会泄露答案
category = { $game }，{ $kind }
position = 第 { $row } 行第 { $column } 列
size-malformed = 请按“行数x列数”写出大小，例如 4x6
size-too-large = 这个尺寸太大了
memory-title = 记忆翻牌
blackjack-title = 21 点
pacman-title = Pac-Man
memory-about = 翻开卡片，找出配对
blackjack-about = 点数大过庄家，但别超过 21 点
pacman-about = 用最少的指令吃光饼干
memory-score-heading = 尝试次数
blackjack-score-heading = 筹码
memory-guesses = { $guesses } 次尝试
blackjack-chips = { $chips } 枚筹码
pacman-commands = { $commands } 条指令
noun-game = 游戏
replay-setup = 开局设置有误：{ $why }
replay-move = 第 { $number } 步“{ $command }”无法执行：{ $why }
replay-showed-otherwise = 这一步当时显示的内容与现在不同
unranked-unfinished = 游戏还没结束
unranked-not-solo = 只有单人游戏才计入排名
unranked-seeded = 使用了指定的随机种子
unranked-stacked = 牌靴的牌序是事先排好的
unranked-other-table = 只有默认牌桌的游戏才计入排名
unranked-broke = 结束时已没有筹码可下注
unranked-scripted = 游戏是通过 JSON 协议进行的
unranked-hinted = 使用了提示
unranked-corrected = 开启了纠错
unranked-practice = 这是练习局
unranked-handmade = 存档是手动编写的
name-numbered = { $name }{ $number }
name-you = 你
name-player = 玩家
play-computers-turn = 现在轮到电脑

## Playing cards

not-a-rank = “{ $text }”不是点数：请用 A、2 至 10、J、Q 或 K
not-a-suit = “{ $text }”不是花色：请用 C、D、H 或 S
not-a-card = “{ $text }”不是扑克牌：请先写 A、2 至 10、J、Q 或 K，再写 C、D、H 或 S，例如 10H
card = { $suit }{ $rank }
rank-ace = A
rank-two = 2
rank-three = 3
rank-four = 4
rank-five = 5
rank-six = 6
rank-seven = 7
rank-eight = 8
rank-nine = 9
rank-ten = 10
rank-jack = J
rank-queen = Q
rank-king = K
suit-clubs = 梅花
suit-diamonds = 方块
suit-hearts = 红桃
suit-spades = 黑桃

## Decks

deck-numbers = 数字
deck-numbers-about = 从 1 开始的数字
noun-deck = 卡组
deck-letters = 字母
deck-letters-about = 大写字母配小写字母
deck-colours = 颜色
deck-colours-about = 各种颜色和它们的名称
deck-animals = 动物
deck-animals-about = 动物的图片
deck-toys = 玩具
deck-toys-about = 玩具和游戏的图片
deck-symbols = 符号
deck-symbols-about = 标志和形状的图片
deck-treasure = 宝藏
deck-treasure-about = 寻宝之旅的图片
deck-playing-cards = 扑克牌
deck-playing-cards-about = 52 张扑克牌
deck-sums = 加法
deck-sums-about = 加法算式配得数，最大到 10 + 10
deck-times-tables = 乘法表
deck-times-tables-about = 乘法算式配得数，最大到 12 × 12
deck-french = 法语
deck-french-about = 法语单词配英语单词
deck-sounds = 声音
deck-sounds-about = 分辨不同的声音
not-media = 媒体名称应写作 emoji:EMOJI、card:CARD、synth:NAME 或 sha256:HASH
deck-has-words = 文字
deck-has-colours = 颜色
deck-has-pictures = 图片
deck-has-sounds = 声音
showing-word = 文字
showing-picture = 图片
showing-sound = 声音
showing-word-and-picture = 文字和图片
noun-showing = 显示内容
not-a-language = “{ $given }”不是语言；请给出 es、pt-BR 这样的代码，或 Spanish 这样的名称
showing-other-way-round = 这个卡组的两面正好相反；请选择 { $swapped }
showing-impossible = 这个卡组的第 { $number } 面没有{ $showing }可显示；请选择{ $possible }
quoted = “{ $text }”
quoted-pair = “{ $first } / { $second }”
deck-too-small = 卡组“{ $deck }”只能凑出 { $capacity } 对，而这个盘面需要 { $wanted } 对
deck-more-clashes = 另有 { $left_out } 组
deck-too-alike = { $shortfall }。以下内容太相似，不能放在同一盘面上：{ $clashes }
deck-name =
    { $name ->
        [numbers] 数字
        [letters] 字母
        [colours] 颜色
        [animals] 动物
        [toys] 玩具
        [symbols] 符号
        [treasure] 宝藏
        [playing-cards] 扑克牌
        [sums] 加法
        [times-tables] 乘法表
        [french] 法语
        [sounds] 声音
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] 狗
        [cat] 猫
        [mouse] 老鼠
        [rabbit] 兔子
        [fox] 狐狸
        [bear] 熊
        [panda] 熊猫
        [koala] 考拉
        [tiger] 老虎
        [lion] 狮子
        [cow] 奶牛
        [pig] 猪
        [frog] 青蛙
        [monkey] 猴子
        [hen] 母鸡
        [penguin] 企鹅
        [duck] 鸭子
        [owl] 猫头鹰
        [bat] 蝙蝠
        [horse] 马
        [bee] 蜜蜂
        [butterfly] 蝴蝶
        [snail] 蜗牛
        [ladybird] 瓢虫
        [turtle] 乌龟
        [snake] 蛇
        [octopus] 章鱼
        [crab] 螃蟹
        [fish] 鱼
        [dolphin] 海豚
        [whale] 鲸鱼
        [shark] 鲨鱼
        [crocodile] 鳄鱼
        [zebra] 斑马
        [elephant] 大象
        [giraffe] 长颈鹿
        [camel] 骆驼
        [sheep] 绵羊
        [hedgehog] 刺猬
        [parrot] 鹦鹉
        [flamingo] 火烈鸟
        [peacock] 孔雀
        [swan] 天鹅
        [kangaroo] 袋鼠
        [rhino] 犀牛
        [hippo] 河马
        [goat] 山羊
        [deer] 鹿
        [sloth] 树懒
        [ant] 蚂蚁
        [teddy-bear] 泰迪熊
        [balloon] 气球
        [kite] 风筝
        [yo-yo] 悠悠球
        [dice] 骰子
        [jigsaw] 拼图
        [football] 足球
        [basketball] 篮球
        [tennis-ball] 网球
        [ping-pong] 乒乓球
        [badminton] 羽毛球
        [skittles] 保龄球
        [darts] 飞镖
        [skateboard] 滑板
        [scooter] 滑板车
        [bicycle] 自行车
        [roller-skate] 轮滑鞋
        [sledge] 雪橇
        [train] 火车
        [car] 汽车
        [fire-engine] 消防车
        [tractor] 拖拉机
        [helicopter] 直升机
        [rocket] 火箭
        [boat] 帆船
        [robot] 机器人
        [dinosaur] 恐龙
        [unicorn] 独角兽
        [drum] 鼓
        [trumpet] 小号
        [guitar] 吉他
        [piano] 钢琴
        [paints] 颜料
        [video-game] 游戏机
        [boomerang] 回旋镖
        [nesting-dolls] 套娃
        [star] 星星
        [heart] 爱心
        [moon] 月亮
        [sun] 太阳
        [lightning] 闪电
        [flame] 火焰
        [drop] 水滴
        [rainbow] 彩虹
        [spiral] 旋涡
        [clover] 四叶草
        [note] 音符
        [bell] 铃铛
        [anchor] 船锚
        [peace] 和平
        [yin-yang] 太极
        [recycling] 回收
        [infinity] 无穷大
        [atom] 原子
        [snowflake] 雪花
        [tick] 对号
        [cross] 叉号
        [question] 问号
        [exclamation] 感叹号
        [plus] 加号
        [divide] 除号
        [circle] 圆形
        [square] 正方形
        [triangle] 三角形
        [diamond] 菱形
        [no-entry] 禁止驶入
        [warning] 警告
        [flag] 旗子
        [padlock] 锁
        [light-bulb] 灯泡
        [hourglass] 沙漏
        [magnet] 磁铁
        [gem] 宝石
        [crown] 王冠
        [ring] 戒指
        [coin] 金币
        [money-bag] 钱袋
        [trophy] 奖杯
        [medal] 奖牌
        [key] 钥匙
        [map] 地图
        [compass] 指南针
        [scroll] 卷轴
        [urn] 陶罐
        [crystal-ball] 水晶球
        [beads] 珠串
        [pearl] 珍珠
        [shell] 海螺
        [dagger] 短剑
        [shield] 盾牌
        [bow] 弓箭
        [trident] 三叉戟
        [wand] 魔法棒
        [potion] 药水
        [oil-lamp] 油灯
        [candle] 蜡烛
        [telescope] 望远镜
        [pickaxe] 镐头
        [island] 小岛
        [volcano] 火山
        [castle] 城堡
        [statue] 石像
        [dragon] 龙
        [mermaid] 美人鱼
        [genie] 灯神
        [skull] 骷髅
        [feather] 羽毛
        [mirror] 镜子
        [red] 红色
        [orange] 橙色
        [yellow] 黄色
        [lime] 黄绿色
        [green] 绿色
        [teal] 蓝绿色
        [turquoise] 青色
        [sky-blue] 天蓝色
        [blue] 蓝色
        [navy] 深蓝色
        [purple] 紫色
        [lilac] 淡紫色
        [magenta] 玫红色
        [pink] 粉色
        [maroon] 深红色
        [brown] 棕色
        [beige] 米色
        [white] 白色
        [grey] 灰色
        [black] 黑色
        [beep] 嘀嘀声
        [bubbles] 泡泡
        [buzz] 嗡嗡声
        [chirp] 鸟叫
        [cuckoo] 布谷鸟
        [doorbell] 门铃
        [fanfare] 号角
        [gong] 锣
        [heartbeat] 心跳
        [horn] 喇叭
        [laser] 激光
        [siren] 警笛
        [telephone] 电话
        [tick-tock] 滴答声
        [whistle] 哨声
        [wind] 风声
       *[other] { $name }
    }

## Memory

memory-not-a-move = 请输入“flip 行 列”，例如“flip 2 3”
memory-refusal-no-tile = { $position }没有卡片
memory-refusal-already-up = { $position }的卡片已经翻开了
memory-refusal-same-half = 已经翻开了{ $tile }；请到另一区翻一张{ $other }
memory-refusal-miss-showing = 刚才的两张不是一对，要先翻回去
memory-refusal-no-miss = 没有需要翻回去的卡片
memory-refusal-over = 游戏已结束
memory-flipped = { $name }在{ $position }翻开了“{ $face }”。
memory-matched-twins = 配对成功！
memory-matched = 配对成功：“{ $first }”和“{ $second }”！
memory-missed = 不是一对：“{ $first }”和“{ $second }”。
memory-finished = 尝试 { $guesses } 次，找齐了全部 { $pairs } 对。
memory-won-with = { $name }找到 { $pairs } 对，赢了！
memory-tied-with = 平局：{ $names }各找到 { $pairs } 对。
memory-a-question = 问题卡
memory-an-answer = 答案卡
memory-layout-out-of-range = 盘面应有 { $least } 至 { $most } 张卡片（{ $fewest_pairs } 至 { $most_pairs } 对），不能是 { $tiles } 张
memory-layout-odd-size = { $size } 共 { $tiles } 张卡片，而配对需要双数；试试 { $even }
memory-layout-odd-tiles = 共有 { $tiles } 张卡片，而配对需要双数
memory-layout-columns = { $tiles } 张卡片排不满 { $columns } 列
memory-easy-about = 只见过一次的卡片很少记得住
memory-medium-about = 记得最近一两个回合
memory-hard-about = 记得最近好几个回合
memory-perfect-about = 过目不忘
memory-master-about = 过目不忘，还懂得不给对手留线索
memory-easy = 简单
memory-medium = 中等
memory-hard = 困难
memory-perfect = 完美
memory-master = 大师
memory-easy-computer = 电脑（简单）
memory-medium-computer = 电脑（中等）
memory-hard-computer = 电脑（困难）
memory-perfect-computer = 电脑（完美）
memory-master-computer = 电脑（大师）
memory-keys-differ = 显示“{ $label }”的两张卡片键值不同；请把键值和卡面一起移动
memory-headline = 全都找齐了！
memory-headline-won = { $name }赢了！
memory-progress = { $deck } { $size }，已找到 { $found }/{ $pairs } 对，{ $detail }
memory-category-in-halves = { $board }（分区）
memory-category = { $deck } { $size }
memory-category-short = { $deck } { $size }（{ $pairs } 对）
memory-verdict = 尝试了 { $guesses } 次，过目不忘的人平均需要 { $perfect } 次。
memory-verdict-all = 一共尝试了 { $guesses } 次，过目不忘的人平均需要 { $perfect } 次。
memory-verdict-seat = { $name }尝试 { $guesses } 次，找到 { $pairs } 对，{ $slips }。
memory-slip-key = 失误是指第一张卡片的另一半已经出现过，却没能配上。
memory-no-slips = 没有失误
memory-slips = 失误 { $slips } 次
memory-setup-unpaired = 键值 { $key } 出现在 { $tiles } 张卡片上，而一对应是两张
memory-setup-same-half = 键值为 { $key } 的两张卡片在同一区
memory-setup-seats = 记忆翻牌可供 1 至 { $most } 人玩，不能是 { $seats } 人

## Blackjack

blackjack-time-to-bet = 现在该下注了
blackjack-time-to-insure = 现在该决定买不买保险了
blackjack-time-to-play = 现在该打这手牌了
blackjack-time-for-dealer = 现在轮到庄家
blackjack-time-over = 游戏已结束
blackjack-refusal-not-a-bet = 注额须是 { $least } 的倍数，范围是 { $least } 至 { $most }
blackjack-refusal-too-few-chips = 需要 { $needed } 枚筹码，你只有 { $held } 枚
blackjack-refusal-not-two-cards = 只有手里是最初两张牌时才能{ $action }
blackjack-refusal-not-a-pair = 两张牌点数相同才能分牌
blackjack-refusal-split-limit = 本桌最多可分成 { $hands } 手
blackjack-refusal-no-surrender = 本桌不允许投降
blackjack-refusal-surrender-after-split = 分牌后不能投降
blackjack-effect-insure = 用 { $cost } 押庄家有黑杰克，押中赢 { $winnings }
blackjack-effect-decline = 不买保险，继续玩
blackjack-effect-hit = 再拿一张牌
blackjack-effect-stand = 停在 { $points } 点
blackjack-effect-double = 加注 { $stake }，只再拿一张牌
blackjack-effect-split = 加注 { $stake }，两张牌各成一手
blackjack-effect-surrender = 放弃这手牌，收回 { $refund }
blackjack-insure = 买保险
blackjack-decline = 不买保险
blackjack-hit = 要牌
blackjack-stand = 停牌
blackjack-double = 加倍
blackjack-split = 分牌
blackjack-surrender = 投降
blackjack-bet = 下注 { $stake }
blackjack-not-a-move = 请输入“bet N”、hit、stand、double、split、surrender、insure 或 decline
blackjack-making-bust = { $card }，合计 { $total }，爆牌了
blackjack-making = { $card }，合计 { $total }
blackjack-insured = { $name }花 { $stake } 买了保险。
blackjack-declined = { $name }没有买保险。
blackjack-peeked-blackjack = 庄家查看了暗牌：是黑杰克。
blackjack-peeked = 庄家查看了暗牌：不是黑杰克。
blackjack-insurance-settled = { $name }的保险{ $gain }。
blackjack-did-hit = { $name }要牌，拿到{ $card }。
blackjack-stood = { $name }停牌，合计 { $total }。
blackjack-doubled = { $name }加倍，拿到{ $card }。
blackjack-did-split = { $name }分牌了。
blackjack-surrendered = { $name }投降了。
blackjack-revealed = 庄家翻开{ $card }。
blackjack-drew = 庄家拿到{ $card }。
blackjack-gain-on-hand = 第 { $hand } 手牌{ $gain }
blackjack-settled-blackjack = 黑杰克！{ $name }{ $gain }！
blackjack-settled-push = { $name }{ $gain }，收回所下的注。
blackjack-settled = { $name }{ $gain }。
blackjack-shuffled-all = 发到了切牌卡，牌靴已重新洗牌。
blackjack-shuffled-discards = 牌靴发空了，已把弃牌重新洗好。
blackjack-shuffled-extra = 所有的牌都在桌上，所以新开了一副备用牌。
blackjack-up = 净赢 { $difference }
blackjack-even = 持平
blackjack-down = 净输 { $difference }
blackjack-finished-with = { $name }最终有 { $chips } 枚筹码（{ $change }）
blackjack-over-early = 筹码不够下注，游戏在 { $rounds } 轮后结束。{ $standings }。
blackjack-over = 游戏结束，共 { $rounds } 轮。{ $standings }。
blackjack-won = 赢了 { $difference }
blackjack-pushed = 打平
blackjack-lost = 输了 { $difference }
blackjack-hint-chips = { $chips } 枚筹码
blackjack-hand-too-short = 一手牌至少有两张
blackjack-hand-bust = 这手牌超过了 21 点，已经输了，无法再选择
blackjack-hand-too-many = { $decks } 副牌的牌靴里只有 { $most } 张 { $rank } 这样的牌
blackjack-headline-won = { $name }获得第一！
headline-tie = 平局！
blackjack-headline-broke = 筹码用完了
blackjack-headline-up = 赢了 { $chips } 枚筹码！
blackjack-headline-even = 不输不赢
blackjack-headline-down = 输了 { $chips } 枚筹码
blackjack-progress = 第 { $round }/{ $rounds } 轮，{ $detail }
blackjack-category = 默认牌桌
blackjack-review-key = 以赢得的筹码计。“庄家优势”是同样下注、采用最佳打法时的平均结果，“打法”是出错的代价，其余归于“运气”。评判每次选择时只看具体手牌和庄家明牌，不计其他牌。
blackjack-no-choices = 无需做任何选择
blackjack-no-mistakes = 做了 { $choices } 次选择，全部正确
blackjack-mistakes = 做了 { $choices } 次选择，错了 { $mistakes } 次
blackjack-mistakes-costing = { $record }，损失 { $cost } 枚筹码
blackjack-verdict-unlucky = { $name }{ $record }；运气差，损失了 { $luck }。
blackjack-verdict-lucky = { $name }{ $record }；运气好，多得了 { $luck }。
blackjack-house-edge = 庄家优势
blackjack-play = 打法
blackjack-luck = 运气
blackjack-result = 结果
blackjack-as-the-chart = { $choice }（同策略表）
less-than = <{ $number }
name-computer = 电脑
blackjack-setup-out-of-range = 21 点的{ $what }应为 { $least } 至 { $most }，不能是 { $found }
blackjack-setup-stack = 预排的牌里 { $card } 太多，{ $decks } 副牌的牌靴没有这么多张
blackjack-limit-players = 玩家人数
blackjack-limit-chips = 初始筹码
blackjack-limit-rounds = 轮数
blackjack-limit-decks = 牌的副数
blackjack-limit-splitting = 分牌手数上限
blackjack-rule-decks = { $decks } 副牌
blackjack-rule-pays = 黑杰克赔率 { $odds }
blackjack-rule-stands = 庄家软 17 停牌
blackjack-rule-hits = 庄家软 17 要牌
blackjack-rule-split = 最多分成 { $hands } 手
blackjack-rule-surrender = 庄家看牌后可投降
blackjack-rule-shuffle = 每轮洗牌
blackjack-natural = 黑杰克
blackjack-hand-against = { $ranks }（{ $total }）对庄家 { $upcard }
blackjack-soft = 软 { $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = 硬 { $points }
blackjack-row-pair = 一对 { $rank }
blackjack-row-aces = 一对 A
blackjack-cell = { $row } 对庄家 { $upcard }
blackjack-rows-two = { $first } 或 { $last }
blackjack-rows-range = { $first } 至 { $last }
blackjack-rows-or-less = { $last } 及以下
blackjack-rows-or-more = { $first } 及以上
blackjack-rows-barred = { $hands }（不能{ $action }时）
blackjack-upcards-range = { $first } 至 { $last }
blackjack-thumb = { $hands }：{ $cases }，其余情况{ $action }
blackjack-thumb-against = 对庄家 { $upcards } 时{ $action }
blackjack-thumb-always = { $hands }：一律{ $action }
blackjack-never-insure = 永远别买保险
blackjack-cost = 注额的 { $percent }%
blackjack-cost-slight = 不到注额的 { $percent }%
blackjack-corrected = { $cell } 时应该{ $answer }，而不是{ $chose }。这个错误平均损失{ $cost }。
blackjack-corrected-insurance = 买保险平均损失{ $cost }。
blackjack-corrected-for = { $name }：{ $correction }
blackjack-hint-agrees = 策略表也这么建议：{ $cell } 时{ $best }。
blackjack-hint-disagrees = 策略表建议{ $cell } 时{ $chart }，但就这几张牌而言，{ $best }更好。
drill-title = 21 点练习
drill-about = 练习 21 点：何时要牌、停牌、加倍和分牌
drill-not-a-move = 请输入 hit、stand、double、split 或 surrender
drill-refusal-unanswered = 请先回答这手牌该怎么打
drill-refusal-answered = 这手牌已经答过了
drill-setup-hands = 一次练习应有 1 至 { $most } 手牌，不能是 { $found } 手
drill-setup-blackjack = 其中一手是黑杰克，无需做选择
drill-right = 答对了：{ $cell } 时{ $answer }。
drill-headline = { $hands } 手答对 { $right } 手
drill-progress = 第 { $hand }/{ $hands } 手
drill-verdict-perfect = 每手牌都符合策略表。
drill-verdict-missed = 答错的 { $missed } 手牌会在以后的练习中再次出现。
drill-record = { $cells } 格中已练过 { $seen } 格，正确率 { $percent }%。
drill-record-none = 还没有练过任何一格。
no-hint-drill = 练习中没有提示；可以查看策略表

## Pac-Man

pacman-hint-left = 左转。
pacman-hint-right = 右转。
pacman-hint-move = 前进。
pacman-hint-exact = 从这里起，最佳路线需要 { $commands } 条指令。
pacman-hint-found = 从这里起，已知最佳路线需要 { $commands } 条指令。
pacman-par = 标准成绩
pacman-par-found = 标准成绩（已知最佳）
pacman-par-is-exact = 最少的指令数
pacman-par-is-found = 已知最佳路线
pacman-verdict-beaten = 你超越了已知最佳路线，你的 { $par } 就是新的标准成绩！
pacman-verdict-made = 标准成绩是 { $par }（{ $what }），你做到了！
pacman-verdict-over = 标准成绩是 { $par }（{ $what }），你比它多了 { $over }。
pacman-command-left = 左转
pacman-command-right = 右转
pacman-command-move = 前进
noun-command = 指令
pacman-over = 饼干已经吃光了
pacman-facing-up = 上
pacman-facing-right = 右
pacman-facing-down = 下
pacman-facing-left = 左
pacman-bumped = Pac-Man 撞到了边上，留在原地。
pacman-ate = Pac-Man 吃到一块饼干！
pacman-finished = 饼干吃光了，用了 { $commands } 条指令。
pacman-headline = 饼干全吃光了！
pacman-progress = { $size }，已吃 { $eaten }/{ $cookies } 块饼干，{ $commands }
pacman-category = { $size }，{ $cookies } 块饼干
pacman-repeated = { $command }×{ $times }
pacman-setup-size = 网格至少要有两格，最大为 { $most }x{ $most }，不能是 { $size }
pacman-setup-no-cookies = 没有饼干
pacman-setup-cookie = { $position }放不了饼干
pacman-not-a-density = 请用 1 至 100 的整数给出有饼干的格子所占的百分比
pacman-none-eaten = 无（没有吃到饼干）
pacman-eaten-of = { $eaten }/{ $cookies }
pacman-score-heading = 指令数
pacman-moves-among = 其中前进次数
pacman-cookies-eaten = 吃到的饼干
pacman-commands-per-cookie = 每块饼干的指令数

## Mazes

maze-title = 迷宫
maze-about = 一步一步，带 Pac-Man 躲过幽灵
maze-level = 第 { $number } 关
maze-level-title = 第 { $number } 关
maze-dated-title = { $date } 的迷宫
maze-drawn-title = 自制迷宫
maze-not-yet = 那一天还没到
maze-of-the-day-dated = { $date } 的迷宫
maze-drawn = 自制迷宫
maze-not-a-level = 请输入 1 至 { $last } 的关卡号、“today”，或 2027-01-31 这样的日期
maze-chapter-ideas = 一关学一招
maze-chapter-two = 两个幽灵
maze-chapter-three = 三个幽灵
maze-chapter-four = 四个幽灵
maze-ghost-eaten = { $ghost }已被吃掉。
maze-pacer = 巡逻兵
maze-rover = 漫游者
maze-hunter = 猎手
maze-echo = 模仿者
maze-pacer-rule = 巡逻兵沿直线来回走。
maze-rover-rule = 漫游者总贴着它右边的墙走。
maze-hunter-rule = 猎手走最短的路来追你。
maze-echo-rule = 只要走得通，模仿者就重复你的上一步。
maze-idea-cookies = 吃光所有饼干。
maze-idea-order = 顺序很重要。以标准成绩过关就能得三颗星。
maze-idea-tunnel = 边上的缺口是通往对面的隧道。
maze-idea-first-ghost = 你走一步，幽灵也走一步。避开它要去的格子，也别和它迎面相撞。
maze-idea-ghost = 来认识一下{ $ghost }。每个幽灵都有自己的走法。
maze-idea-escape = 幽灵从不走隧道。
maze-idea-pellet = 能量豆能把幽灵冻住 { $steps } 步，这时你可以吃掉它们。
maze-not-a-move = 请输入“go up”“go down”“go left”“go right”、undo 或 retry
maze-refusal-wall = 那边有墙
maze-refusal-caught = { $ghost }抓住你了，请撤销或重来
maze-refusal-at-the-start = 没有可撤销的步骤
maze-ate-pellet = 幽灵被冻住了，持续 { $steps } 步。
maze-ate-ghost = 你吃掉了{ $ghost }！
maze-caught = { $ghost }抓住你了！
maze-caught-head-on = 你和{ $ghost }迎面撞上了！
maze-caught-standing = 你撞上了{ $ghost }！
maze-finished = 过关了，用了 { $steps } 步。
maze-steps = { $steps } 步
maze-stars = { $stars } 颗星
maze-stars-of = { $stars }/{ $most } 颗星
maze-headline =
    { $stars ->
        [3] 三颗星！
        [2] 两颗星！
       *[other] 一颗星！
    }
maze-progress = { $level }，已吃 { $eaten }/{ $cookies } 块饼干
maze-score-heading = 步数
maze-hint-exact = 向{ $way }走。从这里起，最佳路线需要 { $steps } 步。
maze-hint-found = 向{ $way }走。从这里起，已知最佳路线需要 { $steps } 步。
maze-hint-lost = 撤销吧，从这里已经无法过关了。
maze-hint-none-found = 撤销吧，没找到从这里过关的办法。
maze-par-is-exact = 最少的步数
maze-verdict-lost-par = 从第 { $step } 步起，就达不到标准成绩了。
maze-verdict-two-stars = 不超过 { $steps } 步可得两颗星。
maze-setup-impossible = 这个迷宫无法过关
maze-setup-too-hard = 没找到这个迷宫的过关办法
maze-picture-shape = 迷宫图的行数须是 3 至 { $most } 的奇数，各行字符数须相同，也是 3 至 { $most } 的奇数
maze-picture-symbol = 迷宫图的{ $position }不能是“{ $symbol }”；图中的墙要画在格子之间，Pac-Man 只有一个，饼干最多 { $cookies } 块，能量豆最多 { $pellets } 颗，每种幽灵最多一个
maze-picture-empty = 迷宫里要有 Pac-Man 和至少一块饼干

## Saves, scores and settings

file-read-only = 它是只读的
file-is-folder = 这是一个文件夹
file-is-device = Windows 把这个名称留给了设备；请换一个
file-links-in-circle = 它的链接形成了循环
store-no-folder = 当前用户没有数据文件夹；请把 PARLOUR_HOME 设为供 Parlour 使用的文件夹
store-occupied = { $path } 已存在
store-too-large = { $path } 太大：存档不能超过 { $most } MiB
store-browser-unusable = 无法使用浏览器存储：{ $cause }
store-browser-unwritable = 无法写入浏览器存储：{ $cause }
store-gone = 浏览器存储中找不到这局游戏：它已结束或被放弃
cannot-create = 无法创建 { $path }：{ $cause }
cannot-delete = 无法删除 { $path }：{ $cause }
cannot-list = 无法列出 { $path } 的内容：{ $cause }
cannot-read = 无法读取 { $path }：{ $cause }
cannot-read-scores = 无法读取 { $path } 中的排行榜：{ $cause }
cannot-record-name = 无法把名字记入 { $path }：{ $cause }
cannot-record-score = 无法把成绩记入 { $path }：{ $cause }
cannot-remove = 无法移除 { $path }：{ $cause }
cannot-restore = 无法恢复 { $path }：{ $cause }
cannot-tidy = 无法清理 { $path }：{ $cause }
cannot-write = 无法写入 { $path }：{ $cause }
cannot-write-into = 无法写入 { $path }：{ $cause }
folder-locked = 所在文件夹已被另一个程序锁定
json-mistake-at = 第 { $line } 行第 { $column } 列：{ $mistake }
json-quoted = `{ $text }`
json-unknown-field = 未知字段 `{ $name }`，应为 { $known }
json-unknown-word = 未知的词 `{ $word }`，应为 { $known }
json-missing-field = 缺少字段 `{ $name }`
json-repeated-field = 字段 `{ $name }` 重复
json-expected = 应为{ $wanted }
json-trailing-comma = 多了一个逗号
json-text-after-end = 结尾之后还有文本
json-not-json = 不是 JSON 的文本
json-want-number-up-to = 不超过 { $most } 的整数
json-want-number = 整数
json-want-text = 带引号的文本
json-want-truth = true 或 false
json-want-level = 1 至 { $last } 的关卡号或日期
json-want-list = 列表
json-want-object = 对象
json-want-hexadecimal = 16 位十六进制数字

json-wrong-value = 读到了 { $found }，但应为{ $wanted }
json-empty = 内容为空
json-not-text = 第 { $line } 行不是 { $encoding } 文本
json-not-an-object = 开头是 { $start }，而不是 { "{" }
json-cut-off = 内容在第 { $line } 行中断
json-newer = 它采用较新的格式 { $found }，而此版本的 Parlour 读取的是格式 { $newest }
saving-failing = 这局游戏目前无法保存：{ $why }
saving-recovered = 这局游戏又可以正常保存了。
saving-moved = { $from } 已在别处被修改，这局游戏现改存为 { $to }
no-chance = 系统未能提供洗牌用的随机数：{ $cause }
protocol-help = 请单独用一行发送“legal”中的一条指令，或发送“hint”或“quit”。拼写时，请发送“answer”加上答案。
save-unplayable = 无法打开 { $path }：{ $fault }。文件未被改动；{ $remedy }
top-five = 前五名：{ $kind }
standing-placed = 进入前五名，排在第 { $rank }！
standing-elsewhere = 这局游戏已先在别处完成，以那次的结果为准。
standing-unranked = 这局游戏不计入排名：{ $why }。
standing-unrecorded = 成绩未能记录：{ $why }。
save-not-an-object = 这不是 Parlour 存档：存档是以 { "{" } 开头的 JSON，而它的开头是 { $start }
save-no-format = 这不是 Parlour 存档：缺少不小于 1 的“format”编号
save-no-game = 这不是 Parlour 存档：缺少“game”名称
remedy-later = 新版 Parlour 也许能打开它
remedy-check = 请检查是否选对了文件
remedy-mend = 请修复它，或删除它以放弃这局游戏
remedy-restore = 请用副本恢复，或删除它
scores-bad-header = 文件头无法识别
scores-stuck = 文件已损坏（{ $why }），且无法移到别处：{ $cause }
scores-no-format = 没有注明格式
scores-newer = 排行榜采用格式 { $found }，而此版本的 Parlour 读取的是格式 { $newest }；请更新 Parlour
scores-bad-row = 第 { $number } 条成绩：{ $why }
score-wrong-key = 所在的键不对
score-bad-date = 日期无效
scores-set-aside = 排行榜已损坏（{ $why }），原文件已移至 { $aside }。保留了 { $rescued } 条成绩。
settings-newer = { $path } 来自新版 Parlour；请更新当前版本
settings-damaged = { $path } 已损坏：{ $why }；请修复或删除它
line-not-utf-8 = 这一行不是 UTF-8 文本
line-too-long = 这一行超过了 { $most } 字节

## Reading a deck

deck-file-nonsense = 内容无法识别
not-a-deck = 无法用“{ $name }”制作卡组：{ $fault }
fault-empty = 内容为空；请提供每行一对的词表（例如 dog,狗），或装有图片的文件夹
fault-foreign = 这是{ $what }；{ $instead }
fault-save = 这是游戏存档；请用 parlour resume 打开
fault-damaged = 这个{ $what }已损坏（{ $cause }）；请重新保存或下载
fault-index = 其中的 deck.json 无法打开：{ $why }
fault-locked = 文件设有密码；请另存一份没有密码的副本
fault-too-large = 内容太大：{ $limit }
fault-bomb = 疑似压缩炸弹：{ $entry } 解压后会是原来的 { $times } 倍
fault-several-lists = 其中有多份词表（{ $lists }）；请打开你需要的那一份
fault-no-such = 其中没有{ $what }“{ $given }”；现有的是：{ $choices }
fault-no-pairs = 其中没有配对：{ $why }
fault-unfetched = Parlour 用来读取它的组件未能加载；请检查网络后重试
fault-awaited = 仍在加载中
noun-anki-package = Anki 包
noun-h5p-package = H5P 包
noun-spreadsheet = 电子表格
noun-zip = zip 压缩包
noun-file = 文件
noun-document = 文档
noun-json = JSON 文件
noun-kvtml = KVTML 文件
noun-sugar = Sugar Memorize 游戏
foreign-zip = 以特殊方式压缩的 zip 压缩包
instead-of-zip = 请先解压，再打开文件夹
file-is-address = 这是网址，其内容不会被下载
file-missing = 文件不存在
folder-unopenable = 文件夹无法打开
file-not-ordinary = 这不是普通文件
file-outside = 它不在卡组的文件夹内
remark-shortened = 有 { $sides } 个答案太长，只保留了第一行或第一句，例如“{ $example }”
anki-not-a-database = 其中的笔记不是数据库
remark-media-list = 媒体清单无法读取：{ $fault }
remark-media-missing = 有 { $sides } 个图片或声音文件缺失或无法读取，相应的配对将不使用它们，例如“{ $example }”
remark-files-left-out = 略去了 { $files } 个图片或声音文件，相应的配对将不使用它们，例如 { $example }
remark-list-inside = 配对取自其中的 { $list }
remark-list-unreadable = { $list } 无法读取：{ $fault }
remark-files-unused = 有 { $files } 个图片或声音文件没有在词表中用到，例如 { $example }
list-names-no-files = 其中没有提到任何一个图片或声音文件
instead-paste = 请复制其中的词表并粘贴过来，或把词表存为 CSV 或纯文本
instead-unpack = 请解压后打开文件夹，或重新压缩成 zip
foreign-word = 旧版 Word 文档
instead-of-word = 请另存为 .docx，或复制其中的词表并粘贴过来
foreign-binary = 非文本文件，也不是任何一种卡组
instead-of-binary = 请提供词表、电子表格、Anki 或 H5P 包，或装有图片的文件夹。如果它是没有字节顺序标记的 UTF-16 文本，请另存为 UTF-8，或在终端中指定 --encoding utf-16le 或 utf-16be
foreign-pdf = PDF 文件
foreign-rtf = 富文本文档
foreign-database = 数据库
instead-of-database = 如果它来自 Anki，请在 Anki 中把卡组导出为 .apkg 包
foreign-gzip = gzip 压缩包
foreign-7z = 7-Zip 压缩包
foreign-rar = RAR 压缩包
foreign-utf-32 = UTF-32 文本
remedy-utf-8 = 请另存为 UTF-8
foreign-media = 单个图片或声音文件
instead-of-media = 请把两个或更多文件放进文件夹，再打开该文件夹
foreign-html = 网页
foreign-xml = XML 文件
instead-of-xml = 请把词表存为 CSV，或把 SVG 图片放进文件夹再打开
foreign-powerpoint = PowerPoint 演示文稿
foreign-xlsb = Excel 二进制工作簿
instead-of-xlsb = 请另存为 .xlsx
foreign-iwork = Numbers、Pages 或 Keynote 文稿
instead-of-iwork = 请导出为 Excel、CSV 或纯文本
foreign-opendocument = OpenDocument 演示文稿或绘图
foreign-epub = 电子书
h5p-no-content = 缺少 content.json
foreign-h5p = 其他类型的 H5P 活动
instead-of-h5p = 请提供 Memory Game、Dialog Cards 或 Flashcards，或把单词整理成词表
file-of-deck-missing = 它的文件不见了
remark-names-stay-text = 有 { $cells } 个单元格看起来像文件名，仍按文字处理（{ $example }）
remark-other-sheets = 其他工作表未读取：{ $sheets }
deck-newer = 它采用了较新的格式；新版 Parlour 也许能打开它
it-is-damaged = 文件已损坏：{ $why }
limit-list = 词表或电子表格不能超过 { $most } MB
limit-unpacked = 卡组解压后的文本不能超过 { $most } MB
limit-package = 卡组包连同媒体不能超过 { $most } MB
limit-page = 网页版一次最多能打开 { $most } MB
limit-media = 单个图片或声音文件不能超过 { $most } MB
limit-rows = 卡组不能超过 { $most } 行
limit-columns = 卡组不能超过 { $most } 列
limit-cells = 卡组不能超过 { $most } 个单元格
limit-files = 文件夹或卡组包最多包含 { $most } 个文件
limit-asked-on-paper = 练习纸或试卷最多包含 { $most } 对；请选择一个单元或部分行
limit-homework = 作业最多包含 { $most } 对；请选择一个单元或部分行
limit-homework-with-files = 作业中带图片或录音的配对最多 { $most } 对；请选择一个单元或部分行
limit-homework-files = 作业中的图片和声音不能超过 { $most } MB；请选择一个单元或部分行
limit-hand-ins = 提交的文件不能超过 { $most } MB
limit-codes = 一个文件最多包含 { $most } 个成绩码
noun-encoding = 编码
noun-separator = 分隔符
noun-row-separator = 行分隔符
noun-html = HTML
noun-bullets = 项目符号
noun-hidden = 隐藏单元格
noun-sheet = 工作表
noun-header = 表头
noun-columns = 列
option-not-columns = 请用序号或名称指定两列，例如 1,3 或 单词,释义
option-not-a-separator = 请给出分隔符本身，或 tab、none 这样的名称
option-not-an-encoding = 请给出编码，例如 utf-8、utf-16、windows-1252、windows-1251 或 shift-jis
option-not-rows = 请给出起止行，例如 21-40
pair-incomplete = 第 { $number } 对：{ $why }
pair-repeats = 与第 { $first } 对相同
noun-column = 列
cancelled = 已取消
no-pairs-below-header = 表头下面没有内容
no-pairs-no-rows = 一行内容也没有
no-pairs-all-skipped = { $rows } 项全部被跳过，例如{ $example }
source-anki-package = Anki 包
source-anki-text = Anki 导出的文本
source-files = 一组文件
source-folder = 文件夹
source-h5p = H5P 活动
source-document = 文档
source-json = JSON
source-kvtml = KVTML 词表
source-markdown = Markdown
source-sugar = Sugar Memorize 游戏
source-kept-deck = Parlour 卡组库中的卡组
source-list = 词表
source-spreadsheet = 电子表格
source-zip = zip 压缩包
finding-yes = 是
finding-no = 否
finding-header = 是，第 { $row } 行（{ $names }）
finding-one-column = 两面都用 { $first }
finding-columns-of = { $chosen }，共 { $all } 列
finding-side-by-side = { $layout }（{ $pairs } 份词表并排）
finding-articles = { $layout }，即 { $chosen }，名词均带冠词
finding-gaps-filled = { $layout }，即 { $chosen }，空缺处用另一列补上
finding-sheets = 同时读取多个：{ $sheets }
column-empty = { $number }（空）
column-titled = { $number }（{ $title }）
pairs = { $pairs } 对
tally-files-skipped = { $files } 个文件被跳过
tally-rows-skipped = { $rows } 行被跳过
tally-repeats = { $rows } 行重复
tally-overfull = { $rows } 行有多余的单元格
summary-sides = { $first }和{ $second }
summary-lessons = 共 { $lessons } 个单元
row-note = 第 { $row } 行：{ $why }
row-on-sheet = { $sheet }，{ $note }
row-with-words = { $why }：{ $words }
row-heading = 这是标题：{ $words }
row-form = 这是待填写的一行：{ $words }
row-unused = 没有词语：{ $words }
row-formula = 含有未保存计算结果的公式（请用电子表格软件打开文件，再保存一次）
row-comment = 这是注释：{ $words }
row-above-header = 位于表头上方：{ $words }
row-garbled = 不是 { $encoding } 文本
row-side-empty = { $side }为空
row-side-too-long = { $side }超过了 { $most } 个字符
row-repeats = 与第 { $row } 行重复
row-extra-cells = 有 { $cells } 个单元格，而不是 { $usual } 个：{ $extra }
row-file = { $name }：{ $why }
row-empty-card = 这张卡片没有图片
side-first = 第一面
side-second = 第二面
source-several = { $files } 个文件
remark-idle-options = { $kind }没有{ $settings }可选
remark-folder-left-out = 已略去 { $path }；文件夹需要单独打开
source-missing = 文件或文件夹不存在
part-no-lessons = 这个卡组没有分单元，所以找不到单元“{ $given }”；请改为按行选择
part-no-such-lesson = 找不到单元“{ $given }”；卡组中有：{ $lessons }
part-more-lessons = 另外 { $more } 个
part-no-such-rows = 第 { $given } 行没有配对；配对在第 { $rows } 行

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = “{ $first }”配“{ $second }”
doubt-quoted = “{ $text }”
doubt-close-second = 也可以换一种方式读取，结果是{ $example }。
doubt-plain-list = 它也可能只是一列词语，其中“{ $example }”和自己配对。
doubt-sideways = 词语似乎横排成两行，所以每一列被当作一对。
doubt-unused-columns = 另有 { $count } 列也有词语，但没有用到，其中含有{ $columns }。
doubt-no-meaning = 似乎没有哪一列是释义，所以结果是{ $example }。
doubt-unsplit = 词语和释义之间似乎没有分隔，所以每对的两张卡片都显示整行内容，例如“{ $example }”。
doubt-whole-cells = 每个单元格都被当作完整的一对，而不是其中一面，例如“{ $example }”。
doubt-pair-as-header = 第一行被当作列名，但它也可能是一对：“{ $words }”。
doubt-header-as-pair = 第一行被当作一对，但它也可能是列名：“{ $words }”。
doubt-rows-left-out = 略去了 { $rows } 行。参见{ $example }。
doubt-overfull = 有 { $rows } 行比其他行内容多，多出的部分已截去。参见{ $example }。
doubt-continued = 有 { $sides } 行没有分隔符，已并入上一行，例如“{ $example }”。
doubt-stray-quote = 从第 { $row } 行起，有 { $cells } 处引号把本可分开的几行连在了一起。这些引号可能是多余的。
doubt-code-page = 文件没有注明文字的存储方式，{ $encoding } 只是推测。请检查“{ $example }”是否显示正确。
doubt-hidden-rows = 有 { $rows } 行被隐藏了（可能是筛选所致），已略去。
doubt-hidden-columns = 每对的另一面可能在隐藏的列里，而隐藏的列已略去。
doubt-hidden-sheet = 可见的工作表都是空的，所以读取了隐藏的工作表“{ $sheet }”。
doubt-numbers-left-out = 行首的数字已略去，但它们也可能是词语的一部分。
doubt-hyphens-kept = 行首的连字符已保留，但它们也可能只是项目符号。
doubt-other-sheets = { $sheets }这 { $count } 个工作表里也有配对，但表头或语言不同，已略去。
doubt-other-lists = 文件的另一部分也有配对，但与其余内容不一样，已略去，例如{ $example }。
doubt-sheet-too-large = 工作表“{ $sheet }”及其后的工作表已略去，因为{ $limit }。
doubt-unformatted = 有 { $sides } 个数字或日期的样子可能与工作表中不同，例如“{ $example }”。
doubt-xls-baselines = 文件中有上标或下标（如 10³），会被读成普通字符。另存为 .xlsx 即可保留。
doubt-maths = 有 { $sides } 个公式太复杂，卡片上只能按输入的原样显示，例如“{ $example }”。
doubt-formula = 有个公式太复杂，无法在卡片上完整呈现，意思可能已经变了：“{ $example }”。
doubt-file-names = 在文件所在的位置没找到它提到的图片或声音，所以卡片上显示的是文件名，例如“{ $example }”。

## Pictures and sounds

foreign-svg = 含有文字或照片的矢量图，需要用桌面版打开
instead-of-svg = 请导出为 PNG
media-neither = 它既不是图片，也不是声音
media-other-picture = 无法读取 { $format } 图片；请导出为 JPEG
media-other-sound = 无法播放 { $format } 声音；请导出为 MP3 或 WAV
media-too-many-pixels = 图片太大：{ $width }x{ $height } 像素，而上限是 { $most } 百万像素
media-too-intricate = 这张矢量图太复杂；请导出为 PNG
media-damaged-picture = 文件已损坏，或者不是图片
media-damaged-sound = 文件已损坏，或者不是声音
media-lost = 文件已丢失或被改动
media-blank = 这张矢量图是空白的
doubt-loose-pictures = 有 { $pictures } 张图片锚定在页面上，已略去。把它们锚定到各自的单元格即可使用。
media-avif = 只有网页版 Parlour 能读取 AVIF 图片；请在网页版中打开，或导出为 JPEG
media-too-long = 时长超过 { $minutes } 分钟；请剪短，或另存为 MP3
media-film = 这是视频，不是声音
media-other-codec = 它的编码方式无法播放（如 HE-AAC 或环绕声）；请导出为 MP3 或 WAV

## The library

media-unsaved = 这局游戏的图片和声音目前无法保存：{ $why }
tidy-nothing = 没有需要清理的内容。
tidy-will-delete = 清理将永久删除 { $what }，释放 { $size } 空间。
tidy-outside-saves = 数据文件夹以外的存档将用名称代替这些图片和声音。
tidy-spares = 有 { $files } 个图片或声音文件会保留，供 { $folder } 中的存档（包括已结束的游戏）使用。
tidy-decks = { $decks } 个已移除的卡组
tidy-decks-named = { $decks }（{ $names }）
tidy-files = { $files } 个存档用不到的图片或声音文件
tidy-deleted = 已删除 { $what }。
tidy-deleted-nothing = 没有删除任何内容。
kilobytes = { $kilobytes } kB
megabytes = { $megabytes } MB
library-taken = 已有名为“{ $name }”的卡组
library-in-the-way = 现在已有另一个名为“{ $name }”的卡组，被移除的那个在 { $removed }
library-changed = “{ $name }”在这里打开后，又在别处被修改过
library-no-pairs = 没有可保存的配对
library-no-pairs-because = 没有可保存的配对：{ $why }
library-unusable-pair = 卡组未保存；请修改或移除第 { $row } 对：{ $why }
library-too-large = 卡组太大，无法保存：{ $limit }
library-damaged = 无法打开 { $path }：{ $why }
deck-name-empty = 请给卡组起个名称
deck-name-too-long = 卡组名称最多 { $most } 个字符
deck-name-unusable = 卡组名称不能以“-”或“.”开头，也不能含有斜杠或控制字符
deck-name-built-in = “{ $name }”是内置卡组的名称；请换一个

## Exporting and printing

printout-cards = 卡片
printout-worksheet = 练习纸
printout-test = 试卷
card-size-small = 小
card-size-medium = 中
card-size-large = 大
card-size-giant = 特大
card-size-about = 卡片尺寸为 { $width } × { $height } 毫米，每张纸可印 { $pairs } 对。
emoji-credit = 表情符号图片：Twemoji，CC BY 4.0
paper-advice = 在浏览器菜单中选择“打印”，或按 Ctrl+P。缩放比例为 100% 时，适合 A4 和 Letter 纸。
paper-only-twins = “{ $deck }”两面的文字相同，无法出题；可以打印卡片
paper-no-words = “{ $deck }”没有可写的词语；请给图片命名，或打印练习纸
paper-too-many-sets = 这么大的卡组最多可打印 { $most } 套
questions-name = 姓名
questions-date = 日期
questions-score = 得分（满分 { $pairs }）
questions-key = 答案：{ $deck }
questions-match = 在方框里填上对应项的字母。
questions-write = 写出每一项对应的内容。
questions-write-in = 用{ $language }写出每一项对应的内容。
questions-also-right = 或 { $others }
questions-print =
    { $sets ->
        [1] 请用浏览器打开并打印；答案单独印在最后一页
       *[other] 请用浏览器打开并打印；{ $sets } 套题的顺序各不相同，答案附在最后
    }
questions-unasked = 有 { $pairs } 对没有可写的词语，已略去
cards-sheet = 沿虚线剪开。第 { $sheet } 张，共 { $sheets } 张
cards-sheet-of-set = 沿虚线剪开。第 { $set } 套，第 { $sheet } 张，共 { $sheets } 张
cards-both-sides = 请双面打印（长边翻转），并从正面裁剪
cards-print = 请用浏览器打开并打印：共 { $sheets } 张 A4 或 Letter 纸
written-as-labels = 有 { $pairs } 对带有图片、声音或颜色，而词表只能保存它们的名称；导出为 zip 即可保留
written-without-languages = 词表无法保存两面的语言；.xlsx 和 .zip 可以
written = 已将 { $pairs } 对写入 { $path }。
write-no-pairs = 没有可写入 { $path } 的配对
write-no-pairs-because = 没有可写入 { $path } 的配对：{ $why }
write-own-source = { $path } 是这个卡组的来源文件，写入会丢失其中的其他内容；请换一个名称
write-too-large = { $path } 会大到无法再次打开：{ $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] 南非荷兰语
        [am] 阿姆哈拉语
        [ar] 阿拉伯语
        [be] 白俄罗斯语
        [bg] 保加利亚语
        [bn] 孟加拉语
        [bo] 藏语
        [br] 布列塔尼语
        [bs] 波斯尼亚语
        [ca] 加泰罗尼亚语
        [cs] 捷克语
        [cy] 威尔士语
        [da] 丹麦语
        [de] 德语
        [el] 希腊语
        [en] 英语
        [eo] 世界语
        [es] 西班牙语
        [et] 爱沙尼亚语
        [eu] 巴斯克语
        [fa] 波斯语
        [fi] 芬兰语
        [fil] 他加禄语
        [fr] 法语
        [ga] 爱尔兰语
        [gd] 盖尔语
        [gl] 加利西亚语
        [gu] 古吉拉特语
        [haw] 夏威夷语
        [he] 希伯来语
        [hi] 印地语
        [hr] 克罗地亚语
        [hu] 匈牙利语
        [hy] 亚美尼亚语
        [id] 印度尼西亚语
        [is] 冰岛语
        [it] 意大利语
        [ja] 日语
        [ka] 格鲁吉亚语
        [kk] 哈萨克语
        [km] 高棉语
        [kn] 卡纳达语
        [ko] 韩语
        [la] 拉丁语
        [lo] 老挝语
        [lt] 立陶宛语
        [lv] 拉脱维亚语
        [mi] 毛利语
        [mk] 马其顿语
        [ml] 马拉雅拉姆语
        [mn] 蒙古语
        [mr] 马拉地语
        [ms] 马来语
        [my] 缅甸语
        [ne] 尼泊尔语
        [nl] 荷兰语
        [nn] 新挪威语
        [no] 挪威语
        [pa] 旁遮普语
        [pl] 波兰语
        [pt] 葡萄牙语
        [ro] 罗马尼亚语
        [ru] 俄语
        [sa] 梵语
        [si] 僧伽罗语
        [sk] 斯洛伐克语
        [sl] 斯洛文尼亚语
        [so] 索马里语
        [sq] 阿尔巴尼亚语
        [sr] 塞尔维亚语
        [sv] 瑞典语
        [sw] 斯瓦希里语
        [ta] 泰米尔语
        [te] 泰卢固语
        [th] 泰语
        [tr] 土耳其语
        [uk] 乌克兰语
        [ur] 乌尔都语
        [uz] 乌兹别克语
        [vi] 越南语
        [yi] 意第绪语
        [yo] 约鲁巴语
        [yue] 粤语
        [zh] 中文
        [zh-Hant] 繁体中文
        [zu] 祖鲁语
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] 动物
        [birds] 鸟类
        [sea] 海洋
        [food] 食物
        [fruit] 水果
        [vegetables] 蔬菜
        [clothes] 服装
        [body] 身体
        [health] 健康
        [people] 人物
        [jobs] 职业
        [home] 家居
        [school] 学校
        [town] 城镇
        [transport] 交通
        [weather] 天气
        [nature] 自然
        [sport] 运动
        [music] 音乐
        [toys] 玩具
        [tools] 工具
        [symbols] 符号
        [treasure] 宝藏
       *[other] { $name }
    }
vocabulary-unknown = 没有{ $name }的词语；可用的语言有 { $tags }
vocabulary-awaited = 正在加载词语
sound-not-working = 声音无法播放：{ $cause }
sound-no-device = 找不到设备
microphone-not-working = 无法录音：{ $cause }
microphone-missing = 找不到麦克风
voice-none = 没有{ $name }语音，无法朗读这些词语。请安装支持大多数语言的 espeak-ng 软件包，然后重启 Parlour。
voice-none-on-macos = 没有{ $name }语音，无法朗读这些词语。请在“系统设置”的“辅助功能”>“朗读内容”中添加，然后重启 Parlour。
voice-none-on-windows = 没有{ $name }语音，无法朗读这些词语。请在“设置”的“时间和语言”>“语音”中添加，然后重启 Parlour。
voice-none-in-page = 此设备没有{ $name }语音，无法朗读这些词语。请在设备的语音或语言设置中添加，然后刷新页面。
voice-none-in-espeak = eSpeak NG 没有{ $name }语音，无法朗读这些词语。你可以在桌面版的编辑器里自己录音。
voice-no-kanji = 日语语音不会读汉字，所以只朗读假名或标有读音的词语。
voice-failed = { $name }语音出了问题，无法朗读这些词语。

## Match, quiz and spell

match-title = 连连看
quiz-title = 选择题
spell-title = 拼写
learn-title = 学习
match-about = 卡片全部朝上，把它们两两配对
quiz-about = 从几个选项中选出另一面
spell-about = 输入另一面的内容
match-score-heading = 秒数
match-seconds = { $seconds } 秒
match-category = { $deck }，{ $pairs } 对
no-hint-exercise = 这里没有提示；跳过题目就能看到答案
unranked-unscored = 这类游戏没有排行榜
gentle-encouragement = 换一张试试。
gentle-praise = 真棒！
exercise-not-a-move = 请输入“pick 编号”“choose 编号”“answer 答案”、skip 或 overrule
exercise-refusal-match = 这是连连看，请输入“pick 编号”
exercise-refusal-quiz = 这是选择题，请输入“choose 编号”或 skip
exercise-refusal-spell = 这个词需要拼写，请输入“answer 答案”或 skip
exercise-refusal-out-of-range = 请输入 1 至 { $most } 的数字
exercise-refusal-matched = 这张卡片已经配对了
exercise-refusal-too-long = 答案最多 { $most } 个字符
exercise-refusal-overrule = 只有刚被判错的拼写答案才能改判
exercise-refusal-not-asking = 现在没有要回答的题目
exercise-refusal-over = 已经结束了
exercise-setup-size = 至少要有一个步骤，且最多 { $most } 道题
exercise-setup-step = 第 { $number } 步与它的题目不符
exercise-no-words = “{ $deck }”的这一面没有可输入的词语；请改考另一面，或做选择题
exercise-no-choices = “{ $deck }”中不同的答案太少，凑不够选项
exercise-pair = “{ $prompt }”是“{ $answer }”
exercise-right = 答对了：{ $pair }。
exercise-slip = 就差一点：{ $pair }。
exercise-wrong = 这次没答对：{ $pair }。
exercise-not-a-pair = 这两张不是一对。
exercise-overruled = 已改判为正确。
exercise-finished = { $pairs } 对中有 { $right } 对一次答对。
exercise-time = 用时 { $time }。
exercise-none-missed = 一个都没错。
exercise-missed = 有 { $missed } 对答错了。
exercise-headline = 完成了！
exercise-headline-perfect = 全对！
exercise-progress = { $deck }，{ $done }/{ $total }

## Learning

learn-headline = 先学到这里！
learn-headline-nothing = 今天没有学习任务
learn-nothing = 今天没有待复习的配对，也没有新的要学。
learn-left-out = 有 { $pairs } 对缺少名称或卡片要显示的其他内容，未纳入学习。
for-learner = { $what }（{ $name }）
focus-none-hard = 这些配对在学习中还没答错过，所以没有“最难”的
focus-none-due = 这些配对今天都不用复习
learner-unnamed = 我
learner-too-long = 名字最多 { $most } 个字符
not-a-time = 请按 RFC 3339 格式写出时间，例如 2027-01-04T12:00:00Z
cannot-read-answers = 无法读取 { $path } 中的答题记录：{ $cause }
cannot-record-answer = 无法把答题记录写入 { $path }：{ $cause }
answers-passed-over = 你的部分答题记录无法读取，已跳过：{ $why }。恢复备份可以找回备份中已有的记录。
answers-damaged = 文件已损坏（{ $why }）；请把它移走，如有备份，再恢复备份
saving-answer-unkept = 你的进度目前无法保存：{ $why }。下次答题时会重试。

## Backups

backup-decks = { $decks } 个卡组
backup-answers = { $answers } 条答题记录
backup-scores = { $scores } 条成绩
backup-left-out = 略去了卡组“{ $name }”的部分内容：{ $why }
backup-deck-left-out = 略去了一个卡组：{ $why }
backup-answers-left-out = 略去了部分答题记录：{ $why }
backup-not-for-a-page = 这份备份只能在桌面版或终端中恢复，因为{ $limit }。
backup-partly-restored = 备份的其余内容已恢复：{ $contents }。
backup-too-large = 备份装不下这么多内容：{ $limit }
backup-unrestored = 无法恢复 { $name }：{ $why }
backup-not-one = 这不是 Parlour 的备份
backup-lacks = 其中缺少 { $name }
backup-written = 已将 { $contents }连同设置写入 { $path }。
backup-restored = 备份的全部内容已恢复：{ $contents }。
tally = 已掌握 { $known }，学习中 { $learning }，未学 { $new }。
outlook-none = 没有待复习的内容。
outlook-today = 今天有 { $due } 个待复习。
outlook-tomorrow = 明天有 { $due } 个待复习。
outlook-later = 下次复习在 { $days } 天后，共 { $due } 个。

## A class

shared-memory-title = 多人记忆翻牌
stock-sampled = 房间只能容纳这 { $all } 对中的 { $taken } 对，已随机抽取。如需指定，请选择一个单元或部分行。
sheet-exercise = { $pairs } 对中有 { $right } 对一次答对
sheet-unfinished = { $asked } 对中有 { $right } 对一次答对，还有 { $left } 对没做
sheet-empty = 未作答
sheet-shared = 找到 { $found }/{ $pairs } 对
sheet-memory = 尝试 { $guesses } 次，找到 { $found }/{ $pairs } 对
room-file-newer = { $path } 是由新版 Parlour 写入的
room-journal-damaged = { $path } 的第 { $number } 行已损坏，房间已回到此前的状态。
room-name-too-long = 名字最多 { $most } 个字符

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = 错得最多
teacher-missed-by = { $asked } 人中 { $missed } 人答错
teacher-results = 成绩
teacher-results-detail = 这是每名学生的个人成绩，仅供你查看。显示前请先关闭投影。
teacher-results-show = 显示成绩
teacher-results-none = 还没有人玩过。
teacher-round = 第 { $number } 局：{ $game }
teacher-results-missed = 答错：{ $pairs }
teacher-results-file = 成绩-{ $code }
results-attempt = 第 { $number } 次作答：{ $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = 存为 Excel
spreadsheet-save-csv = 存为 CSV
column-name = 姓名
column-round = 第几局
column-activity = 游戏
column-pairs = 配对数
column-finished = 已完成
column-answered = 已作答的配对
column-right-first-time = 一次答对
column-right = 答对次数
column-slips = 其中差一点
column-wrong = 答错次数
column-found = 找到的配对
column-guesses = 尝试次数
column-missed-pairs = 答错的配对
column-deck = 卡组
column-lesson = 单元
column-ask = 出示的一面
column-stage = 状态
column-due = 复习日期
column-stability = 可记住天数
column-difficulty = 难度（1–10）
column-reviews = 练习天数
column-misses = 答错天数
column-mistaken-for = 误答成
stage-learning = 学习中
stage-known = 已掌握
progress-heading = 进度
first-side = 第一面
second-side = 第二面
yes = 是
no = 否

## Homework

homework-of-all = 作业是“{ $title }”：{ $game }，包含全部 { $pairs } 对。
homework-of-some = 作业是“{ $title }”：{ $game }。每名学生从 { $all } 对中随机分到 { $pairs } 对。
homework-page-advice = 用电脑浏览器即可打开，无需联网。在邮件预览、iPhone、iPad 和部分其他手机上打不开，请给这些学生发链接。
homework-scorm-advice = 请把它作为 SCORM 包上传到 Moodle 等平台。成绩会记入平台的成绩册。
homework-large = 文件有 { $megabytes } MB，多数邮箱发不了，请改用 U 盘或共享文件夹。
homework-page-damaged = 作业页面已损坏；请重新构建或安装 Parlour
preview-cannot-open = 这份作业无法在这里打开
preview-needs-a-browser = 它需要用浏览器打开，邮件或聊天中的预览不是浏览器。
preview-on-a-computer = 在电脑上，请先保存此文件，再用 Chrome、Edge、Firefox 或 Safari 打开。
preview-on-a-phone = 在手机或平板上，请向老师要一个链接。
homework-damaged = 这份作业在传送中被截断或改动了；请让老师重发
homework-newer = 制作这份作业的 Parlour 比本页面的版本新
link-not-a-page = 请给出 Parlour 网页版的完整网址，例如 https://school.example/parlour/
link-local = 只有这台电脑能访问该网址，学生打不开这个链接。
link-needs-a-voice = 链接不含录音，所以学生的设备要自带能朗读这些词语的语音。
link-has-files = 链接装不下照片或声音；请分享文件
link-too-long = 这个链接将有 { $length } 个字符，而上限是 { $most }；请分享文件，或少选几对
hand-in-none = 在 { $files } 个文件中没有找到成绩：{ $names }。
hand-in-damaged =
    { $codes ->
        [1] { $name } 中的成绩码被截断或改动了；请让学生重发。
       *[other] { $name } 中有 { $codes } 个成绩码，其中这些被截断或改动了：{ $numbers }。请让学生重发。
    }
hand-in-unsearched = 无法在 { $name } 中查找：{ $why }。
hand-in-is-homework = { $name } 是作业本身。成绩是学生做完后得到的文件或成绩码。
hand-in-newer = { $name } 中有一份成绩来自新版 Parlour。
hand-in-lost = Parlour 保存为 { $name } 的成绩已损坏；请重新收取。
hand-ins-new =
    { $count ->
        [0] 没有新的成绩。
       *[other] 收到了 { $count } 份成绩。
    }
hand-ins-repeated = 有 { $count } 份之前已提交过，不重复计算。
