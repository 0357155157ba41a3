code-no-prefix = 有效的 { -app } 分享码以 { $prefix } 开头。
code-too-long = 分享码最多{ $most }个字符。
code-stray = 分享码已损坏：其中不应出现“{ $stray }”。
code-too-short = 分享码已损坏：长度太短，末尾可能被截断了。
code-checksum = 分享码已损坏：校验和不符，有内容缺失或输错了。
code-newer = 此分享码由较新版本的 { -app } 生成，请更新后再打开。
code-not-for = 这不是{ $mode }的分享码。
code-is-pack = 这是题包的分享码，不是单道题的；请在“我的题包”中打开。
code-is-hand-in = 这是答卷，不是题目；请在“班级成绩”中打开。
code-wrong-mode = 这是{ $found }的分享码，不是{ $wanted }的。
board-no-keen-id = 只有数笼谜题才有 Keen ID，而这是{ $mode }。

json-truncated = 此 JSON 还没到题目的右花括号就结束了。
json-syntax = 题目的 JSON 格式有误：{ $detail }。
json-not-whole = 题目的 JSON 中，{ $found } 处应为整数。
json-not-natural = 题目的 JSON 中，{ $found } 处应为不小于0的整数。
json-not-a-list = 题目的 JSON 中，{ $found } 处应为列表。
json-not-an-object = 题目的 JSON 中，{ $found } 处应为对象。
json-unknown-name = 题目的 JSON 中，“{ $name }”处应为{ $known }。
json-missing = 题目的 JSON 中，缺少字段“{ $field }”。
json-repeated = 题目的 JSON 中，字段“{ $field }”出现了两次。
json-misfit = 题目的 JSON 中，{ $found } 的长度或类型不符合所在位置的要求。
json-refused = 题目的 JSON 中，{ CLAUSE($cause) }。

link-cut-off = 链接已损坏：末尾被截断了。
link-bad-day = 链接中，{ CLAUSE($cause) }。
link-run-too-long = 链接中的操作记录最多{ $most }个字符。
link-run-damaged = 链接中的操作记录已损坏：有内容缺失或输错了。
link-game-damaged = 链接中的这一局已损坏：有内容缺失或输错了。

job-unverified = 这道题太难检查了。电脑还没弄清题目有没有问题，就停了下来。
job-misfit = 这局游戏与它的题目不符。
job-malformed = 请求格式有误：{ $detail }。
job-unknown = 请求格式有误：没有名为“{ $name }”的任务。
job-unreadable-reply = 无法读取求解器的回复：{ $detail }。
job-worker-lost = 求解器无法运行；请检查网络连接，或重新加载页面。
