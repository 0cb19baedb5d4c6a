### Chinese (Simplified), model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = 请发送“join”加上你的名字，或“rejoin”加上你的令牌
room-joined-already = 此连接已经加入了房间
room-unknown-token = 这个房间里没有你的记录；请重新加入
room-no-name = 请输入你的名字
room-locked = 房间已锁定；请让老师解锁
room-full = 房间已满，已有 { $most } 名学生
room-removed = 老师已把你移出房间
room-replaced = 你已在另一个标签页或另一台设备上继续
room-closed = 房间已关闭
room-not-started = 游戏还没开始
room-round-over = 老师已结束这局游戏
room-not-your-turn = 还没轮到你
room-no-overruling = 课堂上不能改判
room-no-hints = 课堂上没有提示
room-too-many-moves = 一个盘面最多可操作 { $most } 次
room-teacher-only = 只有老师才能这样做
room-nobody-to-pass = 没有这样的回合可跳过
room-too-fast = 每秒发送的消息超过了 { $most } 条
room-unreadable = 消息必须是文本，且不超过 { $most } 字节
room-not-a-number = 请用阿拉伯数字给出配对数
room-not-a-switch = 请输入“on”或“off”
room-noun-side = 面
room-not-an-order = 房间不支持这个操作；输入“help”可查看可用操作
room-playing-already = 有一局游戏正在进行；请先结束它
room-too-few-to-share = 至少要有两名学生才能共用盘面
room-none-missed = 上一局没有答错的配对
room-no-such-pupil = 没有名叫“{ $name }”的学生
room-no-voice = 这台电脑没有能朗读这些词语的语音，而让学生的设备朗读就得把答案发过去；请安装语音、录音，或改为显示文字
room-help-pupil = 请发送“legal”中的一条指令，或发送“look”或“quit”。拼写时，请发送“answer”加上答案。共用盘面时，“pass”可跳过已离开的同学的回合。
room-help-teacher = 请发送 start、end、again、lock、unlock、remove 名字、pass [名字]、activity 游戏、pairs N、ask 面、nicknames on|off、leaders on|off、results、look 或 close。

## Serving

room-cannot-listen = 无法监听 { $address }：{ $cause }
room-port-taken = 端口 { $port } 已被另一个程序占用
room-open-elsewhere = 房间 { $code } 已在另一个程序中打开
room-stopped = 房间已停止运行
room-unkept = 房间已停止运行，原因是{ $why }。已得到回应的操作都已保存，之后可以继续使用这个房间

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $adjective }的{ $animal }
nickname-adjectives = 勇敢, 聪明, 快乐, 温柔, 活泼, 幸运, 机灵, 友好, 善良, 勤劳, 自信, 开朗, 冷静, 敏捷, 强壮, 优雅, 热情, 可爱, 认真, 好奇, 诚实, 坚强, 幽默, 阳光, 闪亮, 神奇, 威风, 矫健, 细心, 博学, 乐观, 金色
nickname-animals = 熊猫, 老虎, 狮子, 海豚, 企鹅, 考拉, 斑马, 羚羊, 天鹅, 白鹤, 雄鹰, 猎豹, 松鼠, 刺猬, 水獭, 海豹, 鲸鱼, 袋鼠, 长颈鹿, 梅花鹿, 大象, 骏马, 喜鹊, 燕子, 海鸥, 百灵鸟, 蜜蜂, 蝴蝶, 麒麟, 凤凰, 飞龙, 北极熊

## The pupil's page

pupil-join-title = 加入课堂
pupil-code = 房间号
pupil-name = 你的名字
pupil-join = 加入
pupil-wrong-code = 没有这个房间号。请看看老师的屏幕。
pupil-unreachable = 连不上房间。请确认你和老师连的是同一个 Wi-Fi。正在重试…
pupil-in = { $name }，你已加入！
pupil-wait = 请等老师开始游戏。
pupil-somebody-else = 换个人加入
pupil-go-back = 以“{ $name }”的身份返回
pupil-room-gone = 你上次的房间现在没有开放。请输入老师屏幕上的房间号。
pupil-go-on-here = 在这里继续
pupil-join-again = 加入房间
pupil-sound = 声音
pupil-language = 语言
pupil-progress = { $done }/{ $total }
pupil-progress-name = 已完成的配对
pupil-finished = 完成了！
pupil-ended = 到此结束
pupil-to-look-at = 需要再看看的配对
pupil-stay = 别关闭页面，等待下一局。
pupil-find-pairs = 翻开两张卡片，找出配对。
pupil-find-partner = 再找出它的另一半。
pupil-match-pairs = 先选一张卡片，再选它的另一半。
pupil-your-turn = 轮到你了
pupil-their-turn = 轮到{ $name }了。
pupil-they-are-away = { $name }离开了。
pupil-pass = 跳过这个回合
pupil-tiles = 卡片
pupil-questions = 问题
pupil-answers = 答案
pupil-tile-down = 卡片 { $number }，未翻开
pupil-tile = 卡片 { $number }，{ $face }
pupil-tile-matched = 卡片 { $number }，{ $face }，已配对
pupil-a-sound = 一段声音
pupil-listen = 听一听
pupil-listen-to = 听选项 { $number }
pupil-this-one = 选这个
pupil-no-sound = 此设备无法播放这段声音。
pupil-choice = { $number }：{ $face }
pupil-choose = 哪个和它是一对？
pupil-type = 输入和它对应的内容。
pupil-type-in = 用{ $language }输入和它对应的内容。
pupil-your-answer = 你的答案
pupil-answer-for = 你对“{ $face }”的回答
pupil-check = 检查
pupil-skip = 我不会
pupil-next = 下一题

## Homework

homework-page-missing = 此版本的 Parlour 不含做作业用的页面；要构建含有该页面的版本，请运行：cargo xtask install
homework-pairs = { $game }，共 { $pairs } 对
homework-start = 开始
homework-go-on = 以“{ $name }”的身份继续
homework-last-result = 查看上次成绩
homework-unkept = 这个浏览器无法保存进度，请一次做完。
homework-hand-in = 交作业
homework-how = 把文件或成绩码发给老师，任选一种就行。
homework-save = 保存文件
homework-copy = 复制成绩码
homework-copied = 成绩码已复制。请粘贴到消息里发给老师。
homework-not-copied = 成绩码已选中。请复制后粘贴到消息里发给老师。
homework-saved = 文件已存到“下载”里。请把它发给老师。
homework-code = 你的成绩码
homework-again = 再做一次
homework-somebody-else = 换个人开始
homework-reported = 你的成绩已发给老师。
homework-not-for-credit = 这次只是练习，不会改变你已有的成绩。
homework-full = 进度无法再保存了，请一次做完。
homework-unreported = 成绩没能发出去，请自己交给老师。
homework-result = { $name }，{ $title }：{ $summary }。
homework-for-the-teacher = 要收取这份成绩，请把文件拖入 Parlour，或把成绩码粘贴进去。
homework-none = 这个网址里没有作业。请向老师要完整的链接。

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = 扫描二维码，或打开
teacher-qr = { $link } 的二维码
teacher-code = 并输入房间号
teacher-locked = 房间已锁定。
teacher-no-network = 这台电脑没有连接学生能访问的网络。
teacher-pupils = 学生：{ $count } 人
teacher-playing = { $game }：{ $finished }/{ $count } 人已完成
teacher-nobody = 还没有人加入。
teacher-away = 已离开
teacher-board = 盘面 { $board }
teacher-has-turn = 待翻牌
teacher-progress = { $done }/{ $total }
teacher-next = 下一局
teacher-game = 游戏
teacher-size = 配对数
teacher-ask = 显示
teacher-ask-a = 第一面
teacher-ask-b = 第二面
teacher-ask-both = 任一面
teacher-start = 开始
teacher-end = 结束本局
teacher-again = 再练这些
teacher-pass-away = 跳过已离开的人
teacher-none-missed = 没有人答错。
teacher-memory-over = 游戏结束。记忆翻牌中翻错不代表不会这个词，所以不计为答错。
teacher-leaders = 排行榜
teacher-no-leaders = 还没有人得分。
teacher-lock = 锁定
teacher-nicknames = 昵称
teacher-close = 关闭房间
teacher-close-detail = 关闭后，学生将无法加入或继续游戏。他们的成绩会保存在这台电脑上。
teacher-cancel = 取消
teacher-done = 完成
teacher-remove = 移出
teacher-remove-detail = 移出学生时，其成绩也会一并移除。只要房间未锁定，该学生仍可重新加入。
teacher-pass = 跳过回合
teacher-pass-detail = 同一盘面的其他人正在等这名学生翻牌。跳过后将轮到下一位。
teacher-help = 都连不上？
teacher-help-network = 学生要和这台电脑连接同一个 Wi-Fi，不能使用移动数据。
teacher-help-firewall = 如果这台电脑有防火墙，请允许 Parlour 接受连接。
teacher-help-isolation = 很多校园网和访客网络会隔离设备。可以请管理员解除隔离，或打开手机热点，让这台电脑和学生都连上。这里的网址会自动更新。
teacher-help-others = 这台电脑的其他地址：{ $addresses }。
teacher-no-token = 这是教师页面。请在开设房间的电脑上，从 Parlour 中打开。
teacher-unreachable = 连不上房间。正在重试…
