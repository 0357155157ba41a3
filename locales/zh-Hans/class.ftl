class = 班级成绩
class-all = 全部班级
class-description = 打开、粘贴或扫描学生的答卷链接，查看每道题的完成情况。
class-shows = 每份答卷都会在原题上回放一遍。“已解出”表示其中的操作确实解出了题目，但不能说明是谁做的、做得多快：姓名、用时、提示和错误次数都以各设备上报的为准。除非你主动分享，否则任何数据都不会离开此设备。
class-limits = 一个题包最多有{ $boards }道题，对应的班级最多有{ $pupils }名学生。
class-none = 在“我的题包”中制作并分享题包，对应的班级就会出现在这里。
class-none-yet = 还没有人交卷。学生在题包中点“交卷”即可。
class-count = { $count ->
        [0] 还没有答卷
       *[other] { $count }名学生
    }
class-pack-unknown = 有{ $count }份答卷所属的题包不在此设备上。粘贴或打开相应题包的链接即可查看。
class-pack-added = “{ $title }”已添加到此设备。
class-some-sheets = 本设备上有这份练习纸 { $total } 道题中的 { $count } 道。要查看班级，请粘贴或扫描其他各页的二维码，或粘贴练习纸的链接。
class-marking = 正在回放答卷…
class-unreadable = 有{ $count }份已保存的答卷损坏了，未予计入。请重新添加相应的链接。
csv-separator = ,
class-export = 导出 CSV

class-paste = 粘贴答卷
class-paste-accepts = 链接数量不限，可以连同邮件或聊天内容一起粘贴
class-take = 添加
class-open-files = 打开文件
class-drop = 也可以把提交的文件拖到这里。
class-scan = 扫描二维码
class-too-much-text = 每次最多粘贴 { $most } MiB 的文本。
class-full = 一个班级最多有{ $most }名学生。请删除一份答卷，或为另一个班级另做一个题包。
class-received-one =
    { $fate ->
        [new] { $name }已交卷。
        [update] { $name }的答卷已更新。
       *[known] { $name }的这份答卷或更新的答卷已经收到过了。
    }
class-received = 答卷：新增{ $new }份，更新{ $updated }份，已有{ $known }份。
class-not-stored = 有{ $count }份答卷没有保存：{ $names }。{ $full ->
        [yes] 此浏览器的存储空间已满。请在“设置”中腾出空间后再试。
       *[no] 此浏览器禁止了存储。请允许存储，或换一个浏览器。
    }
class-kept-both = { $name }从两个浏览器交来了不同的答卷，两份都已保留。
class-file-fault = “{ $file }”：{ $cause }
class-pack-not-kept = 文本中还有一个题包。{ $cause }
class-other-packs = 有{ $count }份属于其他题包，可在“全部班级”中查看。
camera = 摄像头画面
camera-starting = 正在启动摄像头…
camera-ready = 把每名学生的二维码对准方框，尽量占满，并保持稳定。
camera-refused =
    { $cause ->
        [insecure] 浏览器只允许以 https 开头的网址使用摄像头，而这个网址不是。请改为粘贴链接或打开文件。
        [missing] 没有找到摄像头，或者其他应用正在使用它。你可以改为粘贴链接。
        [offline] 第一次使用摄像头时需要联网，以下载二维码识别程序。请联网，或改为粘贴链接。
       *[denied] 无法使用摄像头。请在浏览器设置中允许使用，或改为粘贴链接。
    }

class-solved = 已解出
class-when = 交卷时间
class-standing =
    { $standing ->
        [won] 已解出
        [unfinished] 未完成
        [lost] 未成功
        [unverified] 步骤对不上
       *[unopened] 未打开
    }
class-key = 格中的数字是错误次数。选择姓名或格子可查看回放。
class-key-several = #1 和 #2 是同一名学生在两个浏览器中做的不同答卷。不需要的那份可以删除。
class-key-unverified = “步骤对不上”是指步骤违反了规则，或者答卷说已解出，但这些步骤并没有解出这道题。
class-board = 第{ $number }题，{ $mode }
class-clue = 第{ $number }题：{ $clue }
class-hard-boards = 出错最多的题目
class-hard-clues = 出错最多的线索
class-trouble = { $pupils }名学生共出错{ $mistakes }次

class-account = { $standing } · { $time } · { $moves }步 · 提示{ $hints }次 · 错误{ $mistakes }次
class-delete = 删除这份答卷
class-delete-question = 要从此设备删除吗？
class-delete-detail = 用学生的链接可以重新添加答卷。
replay-board = 回放第{ $number }题
replay-play = 播放操作
replay-back = 上一步
replay-forward = 下一步
replay-start = { $count ->
        [0] 没有任何操作。
       *[other] 这是开始时的盘面，之后共有{ $count }步。
    }
replay-move = 第{ $at }步，共{ $count }步：{ $told }
replay-illegal = 回放到第{ $at }步为止，因为下一步违反了规则。
replay-misfit = 这些操作不属于这道题，无法回放。
