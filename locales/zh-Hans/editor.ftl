editor = 编辑器
editor-description = 自己设计一道题，通过证明后，用链接分享出去。
editor-mode = 游戏
editor-draft-damaged = 你保存的草稿已损坏，或来自较新版本的 { -app }。它已单独保留。
editor-clear = 清空
editor-load = 载入
editor-load-heading = 载入题目
editor-reading = 正在读取题目…
editor-verify = 验证
editor-test-play = 试玩

drafts = 草稿
draft-title = 草稿标题
draft-untitled = 草稿{ $number }
draft-namesake = { $title }（{ $number }）
draft-new = 新建草稿
draft-opened-beside = 这是一份单独的草稿。其他草稿在“草稿”里。
draft-delete = 删除“{ $name }”
draft-delete-question = 要删除这份草稿吗？

list-label = 你的方程，每行一个
list-loads = { $mode }的链接、分享码或 Board JSON
list-as-read = 识别出的方程
list-fill = 补齐其余
list-lay-out-again = 重新排布
list-laying-out = 正在排布并证明…
list-laid-out = 每个方程都排好了。
list-figure-equations = 方程数
list-figure-solutions = 解的个数

stepper-less = { $name }：减少
stepper-more = { $name }：增加
stepper-value = { $name } { $value }
