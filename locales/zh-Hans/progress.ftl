rank-name = { $rank ->
   *[apprentice] 学徒
    [solver] 解题能手
    [thinker] 思考者
    [expert] 专家
    [master] 大师
    [sage] 智者
    [grand-master] 宗师
}
skin-name = { $skin ->
   *[classic] 经典
    [blueprint] 蓝图
    [copper] 紫铜
    [phosphor] 荧光
}

badge-first-win = 旗开得胜
badge-first-win-how = 赢下任意一局。
badge-perfect-solve = 完美解题
badge-perfect-solve-how = 首次尝试就获胜，不出错，也不用提示。
badge-speed-demon = 神速
badge-speed-demon-how = 不用提示，用不到3分钟解出一道数学谜题。数笼谜题须至少为6×6，自定义题目不算。
badge-three-days = 连续3天
badge-three-days-how = 连续三天都来玩。
badge-seven-days = 连续7天
badge-seven-days-how = 连续七天都来玩。
badge-hard-mode = 迎难而上
badge-hard-mode-how = 解出一道困难题。数笼谜题须至少为6×6。
badge-ten-puzzles = 十题达成
badge-ten-puzzles-how = 解出十道不同的题。
badge-daily-champ = 每日之星
badge-daily-champ-how = 在当天解出一道每日一题。
badge-gold-contact = 黄金触点
badge-gold-contact-how = 在电路连线中获得金牌，自定义题目不算。
badge-live-wire = 电力十足
badge-live-wire-how = 在电路连线闯关中通过十关。
badge-full-circuit = 全线贯通
badge-full-circuit-how = 通过电路连线闯关第一章的所有关卡。
badge-not-a-grain-more = 一粒不多
badge-not-a-grain-more-how = 在连锁反应中首次尝试就用最短解法获胜，自定义题目不算。
badge-avalanche = 雪崩
badge-avalanche-how = 在困难或专家难度的连锁反应中，首次尝试就获胜，且不悔步。
badge-deep-end = 勇闯深水区
badge-deep-end-how = 不用提示，解出一道专家题。
badge-all-rounder = 全能选手
badge-all-rounder-how = 在五个游戏中各解出一道专家题。
badge-overclocked = 超频
badge-overclocked-how = 通过电路连线闯关第二章的所有关卡。

badge-count = { $done }/{ $goal }
badge-untried = 还没有这样的获胜记录
badge-near-mistakes = 最接近的一次：错误{ $mistakes }次
badge-near-seconds = 最接近的一次：慢了{ $seconds }秒
badge-near-ticks = 最接近的一次：比标准成绩多{ $ticks }拍
badge-near-taps = 最接近的一次：多点了{ $taps }次
badge-near-take-backs = 最接近的一次：悔步{ $count }次
badge-near-tiers = 还差{ $tiers }级难度

save-too-large = 它超出了浏览器能保存的大小。
save-unknown-format = 它的格式无法识别。
save-newer = 它是由较新版本的 { -app } 保存的。
save-truncated = 它的末尾缺失了。
save-damaged = 它已损坏。
save-wrong-proof = 它的解与题目不符。
save-wrong-moves = 它的操作无法回放：{ CLAUSE($cause) }。
save-damaged-ghost = 影子的操作记录已损坏。
save-misplaced-results = 成绩不应出现在数据项中。

import-too-large = 文件超过{ $most } MiB，浏览器存不下。
import-truncated = 文件的末尾缺失了。
import-newer = 此文件由较新版本的 { -app } 生成，请更新后再导入。
import-damaged = 文件在第{ $line }行第{ $column }列处损坏。
import-not-progress = 这不是 { -app } 的进度文件。
import-bad-result = 文件中的第{ $number }条成绩已损坏。
import-bad-item = 无法读取文件中的第{ $number }个数据项：{ CLAUSE($cause) }。
