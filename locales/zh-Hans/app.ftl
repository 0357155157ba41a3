-app = Gridproof
app-name = { -app }
app-tagline = 五种逻辑谜题，每道题都先证明，再出题。
app-tagline-some = 每道题都先证明，再出题。
page-title = { $name } · { -app }

cancel = 取消
close = 关闭
delete = 删除
difficulty = 难度
dismiss = 关闭通知
download = 下载
erase = 擦除
game = 游戏
go-to-lobby = 前往大厅
how-to-play = 玩法
loading = 加载中
lobby = 大厅
print = 打印
redo = 重做
retry = 重试
share = 分享
size = 大小
start = 开始
undo = 撤销
percent = { $percent }%
time-in-seconds = { $seconds }秒
time-on-clock = { $time }

grid-label = { $mode }，{ $rows }行{ $cols }列
grid-gap = 此处没有格子

origin-custom = 自定义
origin-level = 第{ $number }关
origin-daily = 每日一题 { $day }

dealing = 正在出题并证明…
proving = 正在证明题目…
cancelled = 已取消。
open-board = 打开题目
paste-board = 粘贴题目
paste-accepts = { -app } 链接、分享码或题包，Keen 游戏 ID，填好的数字方阵，Numberlink 网格或 Board JSON
paste-open = 打开
paste-file = 选择文件

share-copied = 链接已复制
share-code-copied = 代码已复制
share-by-hand = 此浏览器不允许使用剪贴板，请从这里复制链接

release-ready = { $saved ->
        [yes] { -app } 有新版本了。你的游戏都会保留。
       *[no] { -app } 有新版本了。最新的内容还没有保存，请先在“设置”中导出。
    }
release-take = 更新
chunk-missing = { -app } 的部分内容未能加载。请检查网络连接。
storage-blocked = 此浏览器禁止了存储。你可以照常玩，但关闭或刷新此页面后，什么都不会保留。
storage-full = 此浏览器的存储空间已满，最新的内容没有保存。你可以继续，也可以在“设置”中腾出空间。
not-kept-full = 此浏览器的存储空间已满，所以没有保存。你可以在“设置”中腾出空间。
not-kept-blocked = 此浏览器阻止了存储，所以没有保存。
config-problems = 本站的 config.json 需要修正。{ $problems }
save-of-board-unreadable = 无法读取这道题的存档，因为{ CLAUSE($cause) }。存档已单独保留在大厅里。

not-found = 找不到页面
not-found-detail = 这个地址没有对应的页面。

sponsor = 赞助商
sponsor-heading = 来自赞助商
sponsor-skip = 跳过
sponsor-wait = { $seconds }秒后可跳过
