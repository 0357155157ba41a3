settings = 设置
settings-description = 主题、声音、各游戏的辅助功能，以及把进度转移到其他浏览器。
settings-look = 外观和声音
settings-comfort = 舒适体验

setting-language = 语言
language-automatic = 自动：{ $name }
language-note = 除英语外，其他语言均由模型翻译，可能有误。如需修正或添加语言，请参阅 Gridproof 源代码中的“docs/languages.md”。
language-not-loaded = 无法加载该语言。请检查网络连接。
setting-theme = 主题
theme-automatic = 自动
theme-is-new = 新
setting-sound = 声音
setting-sound-detail = 操作、出错和获胜时播放简短的音效。
setting-particles = 粒子效果
setting-particles-detail = 页面两旁有空位时，游戏里的小部件会在那里飘动。
setting-reduce-motion = 减少动画
setting-reduce-motion-detail = 不再有滑动、流动或飘动效果。在你选择之前，跟随系统设置。
setting-colour-blind = 色盲友好配色
setting-colour-blind-detail = 红色盲、绿色盲和蓝色盲都能分清的配色。
setting-hide-timer = 隐藏计时器
setting-hide-timer-detail = 仍会计时，并在结束时显示。
setting-keep-awake = 屏幕常亮
setting-keep-awake-detail = 在游戏进行中且未暂停时生效。
setting-vibration = 振动
setting-vibration-detail = 如果设备支持，在操作、出错和获胜时轻微振动。
setting-digit-first = 先选数字
setting-digit-first-detail = 先在数字键盘上选一个数字，再点要填它的各个格子。长按格子则记为笔记。
setting-fill-by-cages = 填笔记时考虑数笼
setting-fill-by-cages-detail = 略去数笼的所有组合都用不到的数字。
setting-shortcuts = 单键快捷键
setting-shortcuts-detail = 用字母键操作，如按 H 获取提示。关闭后，字母键不起作用，数字键和符号键仅在焦点位于盘面时有效。
setting-show-errors = 显示错误
setting-show-errors-detail = 填错数字时立即标出。关闭后，错误次数到结束时才显示。
setting-show-repeats = 标出重复
setting-show-repeats-detail = 圈出同行或同列中重复的数字，并给已填满却算不出笼上的数的数笼画上斜线。
setting-same-numbers = 高亮相同数字
setting-same-numbers-detail = 突出显示与所选格子相同的所有数字和笔记。
setting-division-sign = 除号
setting-practice = 练习
setting-practice-detail = { $on ->
        [yes] 练习：不计时，不记成绩。只有你画线或等待时，盘面才会动。
       *[no] 已关闭：每局都计时并记录成绩。
    }
setting-practice-restarts = { $detail }切换后本局会重新开始。
setting-plan-ahead = 提前规划
setting-plan-ahead-detail = 画线时盘面保持静止，直到你点“开始”。成绩照常计入。
setting-skin = 皮肤
skin-to-earn = 在{ $levels }个关卡中获得{ $medal ->
        [gold] 金牌
        [silver] 银牌
       *[bronze] 铜牌
    }或更好成绩，即可解锁“{ $skin }”。
setting-name = 玩家名称，会显示在你分享的挑战中

transfer-note = 进度只保存在此浏览器中。导入文件会把它加到现有进度里。两局游戏或两份草稿不一样时，两份都会保留。
export-progress = 导出进度
import-progress = 导入进度
import-done = 已导入{ $results }条新成绩和{ $games }局未完成的游戏。
import-no-room = 此浏览器的存储空间不足，有{ $count }个数据项未能保存。已导入{ $results }条新成绩和{ $games }局未完成的游戏。请保留文件，等有空间后再次导入。
import-games-kept = 有{ $count }局游戏在这里的进度领先，已予保留。
import-games-doubled = 有{ $count }局游戏在文件中的走法不同。每局的两份都已保留，请看大厅里的“未完成的游戏”。
import-games-ended = 这里有{ $count }局未完成的游戏，已在另一个浏览器中结束。
import-pack-items = 已导入题包、题包中的作答和答卷共{ $count }项。
import-drafts = 已添加{ $count }份草稿。
import-settings = 已添加{ $count }项设置。
import-settings-kept = 文件中有{ $count }项设置与这里不同，已保留这里的设置。
import-use-settings = 使用文件中的设置
import-settings-used = 已改用文件中的设置。
import-refused = { $cause }未作任何更改。
import-unreadable = 无法读取此文件。

room = 存储空间
room-share = { $percent ->
        [0] <1%
       *[other] { $percent }%
    }
room-used = 大多数浏览器能为一个网站保存约500万个字符。目前已使用{ $used }。
room-kind = { $kind ->
        [games] 游戏
        [results] 成绩
        [drafts] 草稿
        [packs] 题包
        [hand-ins] 答卷
       *[other] 其他
    }
room-classes = 要腾出空间，可以先导出旧班级，再清除它。
room-class-size = { $count }份答卷 · { $share }
room-class-unknown = 不在此设备上的题包
room-class-clear = 导出或清除：{ $name }
room-clear-detail = 清除会从此浏览器删除这个班级的答卷。请先导出，以后导入该文件即可恢复。
room-export = 导出班级
room-clear = 清除班级
one-file = 离线游玩
one-file-note = 整个应用只有一个文件，可以双击打开、用邮件发送或存入U盘。其中不含你的进度。
one-file-download = 下载 { -app }
one-file-missing = 无法获取文件。请检查网络连接后重试。
